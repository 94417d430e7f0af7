-- The definitions of a game and of its story.

local common = require "core.schemas.common"
local moments = require "core.schemas.moments"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local number, integer, func, id = types.number, types.integer, types.func, types.id
local amount, sprite, sound = common.amount, common.sprite, common.sound

local moment = types.choice("hit", "kill", "kill_extra", "level_up", "heal", "summon", "jump", "land")
local particles = types.map(moment, common.burst)
local sounds = types.map(types.choice(table.unpack(tables.keys(moments.SOUNDS))), sound)
local pictures = types.map(types.choice("title", "title_night", "logo", "map", "altar", "chest", "icon"), sprite)

local replaceable = types.choice("title", "characters", "stages", "altar", "library", "cards", "pause", "result")

local credit = record("Credit", {
  heading = optional(types.text, "Written over it"),
  text = required(types.text, "One line or several"),
})

local sound_rules = record("SoundRules", {
  priority = optional(integer(0, 99), "Takes a channel from a lower one", 1),
  cap = optional(integer(1, 16), "Copies at once", 2),
  variance = optional(number(0, 12), "Semitones of random pitch", 0.5),
  volume = optional(common.share, "Loudness", 1),
})

---@type table<string, KindSchema>
local kinds = {}

kinds.game = {
  doc = "Makes its pack a game, with a title and a profile of its own.",
  fields = {
    name = common.name,
    character = required(id "character", "Played unless another is chosen"),
    stage = required(id "stage", "Played unless another is chosen"),
    width = optional(integer(64, 640), "Of the world's canvas", 320),
    height = optional(integer(64, 360), "Of the world's canvas", 180),
    enemy_limit = optional(integer(64, 65536), "How many can be alive at once", 8192),
    shot_limit = optional(integer(64, 65536), "How many can be in flight at once", 4096),
    weapon_slots = optional(integer(1, 12), "How many weapons can be held", 6),
    passive_slots = optional(integer(1, 12), "How many passives can be held", 6),
    experience = required(func "fun(level: integer): number", "What it takes to leave a level"),
    typical_level = optional(common.curve, "The level by time that `--at` grants", {}),
    gem = required(id "pickup", "Carries an enemy's experience"),
    drops = optional(types.list(common.drop), "Rolled for by every enemy of normal rank", {}),
    fallbacks = optional(types.list(id "pickup"), "Offered on cards when nothing else is left", {}),
    hostile_halo = optional(types.color, "Glows behind every shot that hurts the player", 0xFFFF2E9A),
    warning_color = optional(types.color, "Of the marks that `enemy:telegraph` puts on the ground", 0xE6FF3D8B),
    reward = optional(func "fun(result: Result): number", "Currency added at the end of a run"),
    quest_rate = optional(amount, "The currency that a minute of a normal quest is worth", 10),
    credits = optional(types.list(credit), "Shown after an ending, and by a code on the title", {}),
    particles = optional(particles, "What these moments look like", {}),
    sounds = optional(sounds, "Other sounds than [the usual](designing.md#sounds) for these moments", {}),
    mix = optional(types.map(sound, sound_rules), "How sounds share the sixteen channels", {}),
    music = optional(types.map(types.choice("title", "stage", "boss", "result"), common.music), "Its tracks", {}),
    screens = optional(types.map(replaceable, id "screen"), "Its own screens, in the place of Vesper's", {}),
    pictures = optional(pictures, "For its screens; a logo may have a tag for each language", {}),
  },
  finish = function(game, check) moments.complete(game, check, sound_rules) end,
}

kinds.clue = {
  folder = "clues",
  doc = "A page of the story, kept in the library once it is found.",
  fields = {
    name = common.name,
    text = required(types.text, "The page"),
    order = common.order,
    group = optional(types.string, "`player:find_clue { group = ... }` gives the next one of a group"),
    hint = optional(types.text, "Shown until it is found"),
    picture = optional(sprite, "Up to 224 by 160 pixels"),
  },
}

return kinds
