-- The definitions of the player and of what the player can gain.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record = types.optional, types.required, types.record
local number, integer, func, id = types.number, types.integer, types.func, types.id
local amount, sprite, sound = common.amount, common.sprite, common.sound

local stat_format = types.choice("number", "whole", "percent", "seconds")

local EQUIP = optional(func "fun(player: Player, level: integer)", "Runs when it is gained, and afresh at each level")

local perk = record("Perk", { name = common.name, bonus = optional(common.bonus, "What it gives", {}) })

local recipe = record("Recipe", {
  weapon = required(id "weapon", "Must be at its top level, and is replaced"),
  passive = required(id "passive", "Must be owned"),
})

---@param weapon table
---@param check Check
local function check_weapon(weapon, check)
  weapon.max_level = 1
  for level in pairs(weapon.levels) do
    if level ~= weapon.max_level + 1 then
      return types.fail(check, ("levels lacks [%d]"):format(weapon.max_level + 1))
    end
    weapon.max_level = level
  end
  if not (weapon.fire or weapon.equip) then types.fail(check, "needs the field fire or equip") end
end

---@type table<string, KindSchema>
local kinds = {}

kinds.character = {
  folder = "characters",
  doc = "Someone to play as.",
  fields = {
    name = common.name,
    text = common.text,
    order = common.order,
    quote = optional(types.text, "Said when chosen"),
    sprite = required(sprite, "Its tags are `idle`, `walk_down`, `walk_up`, `walk_side`, `hit` and `death`"),
    portrait = optional(sprite, "64 by 64 pixels"),
    weapon = required(id "weapon", "The first weapon"),
    stats = optional(common.stats, "Replaces the defaults of the player's stats", {}),
    bonus = optional(common.bonus, "Applies to the player and to every weapon", {}),
    perk = optional(perk, "A named bonus, shown when choosing"),
    equip = EQUIP,
    unlock = common.unlock,
  },
}

kinds.weapon = {
  folder = "weapons",
  doc = "Attacks by itself. Its stats are read as `w.damage` and so on, with levels and bonuses applied.",
  fields = {
    name = common.name,
    text = common.text,
    icon = common.icon,
    order = common.order,
    stats = optional(common.stats, "Its values at level 1", {}),
    levels = optional(types.map(integer(2, 99), common.stats), "What each level from 2 adds", {}),
    shot = optional(common.shot, "What `shoot` fires", {}),
    shots = optional(common.shots, "Other shots, by name", {}),
    fire = optional(func "fun(w: Weapon)", "Runs once each cooldown, but not while the last is still running"),
    equip = optional(func "fun(w: Weapon)", "Runs when it is gained, and afresh whenever its stats change"),
    on_kill = optional(func "fun(w: Weapon, place: Point)", "After each of its kills"),
    sound = optional(sound, "Played when it shoots"),
    hit_sprite = optional(sprite, "Plays once on each enemy that it hits, in place of the game's own"),
    innate = optional(types.boolean, "It takes no slot and no card offers it; a script gives it"),
    evolves_from = optional(recipe, "Makes it an evolution, which only a chest offers"),
  },
  finish = check_weapon,
}

kinds.passive = {
  folder = "passives",
  doc = "An item that changes stats.",
  fields = {
    name = common.name,
    text = common.text,
    icon = common.icon,
    order = common.order,
    max_level = optional(integer(1, 99), "Its top level", 5),
    bonus = optional(common.bonus, 'For each level: a flat number, `"+10%"` or `"x1.5"`', {}),
    equip = EQUIP,
  },
}

kinds.upgrade = {
  folder = "upgrades",
  doc = "Bought between runs, and kept.",
  fields = {
    name = common.name,
    text = common.text,
    icon = common.icon,
    order = common.order,
    costs = required(types.list(integer(0)), "The price of each level"),
    bonus = optional(common.bonus, "For each level", {}),
    equip = EQUIP,
  },
}

kinds.pickup = {
  folder = "pickups",
  doc = "Lies on the ground until the player touches it.",
  fields = tables.merged(common.look, {
    name = common.name,
    text = common.text,
    icon = optional(sprite, "For when it is offered on a card"),
    sprite = required(sprite, "Its picture"),
    tiers = optional(types.map(amount, sprite), "Up to four other pictures, each from a value upward", {}),
    value = optional(amount, "Unless the drop gives another", 1),
    radius = optional(number(0, 64), "Of its body", 5),
    magnetic = optional(types.boolean, "Flies to a player who comes near"),
    merges = optional(types.boolean, "When there are too many, it adds its value to another"),
    marked = optional(types.boolean, "An arrow points to it while it is off screen"),
    sound = optional(sound, "Played when it is collected"),
    climbs = optional(types.boolean, "The sound climbs a scale while they keep coming"),
    on_collect = required(func "fun(player: Player, value: number)", "What it does"),
  }),
}

kinds.stat = {
  folder = "stats",
  doc = "A number that bonuses change: (base + flat bonuses) x (1 + summed percentages) x multipliers.",
  fields = {
    name = common.name,
    order = common.order,
    of = optional(types.choice("weapon", "player"), "Whose it is", "weapon"),
    format = optional(stat_format, "How it is shown; `whole` rounds down", "number"),
    quiet = optional(types.boolean, "The pause screen lists it only while it is not at its default"),
    default = optional(common.any_number, "The base where none is given", 0),
    min = optional(common.any_number, "The least that it can be", 0),
    max = optional(common.any_number, "The most that it can be", 1e9),
  },
}

return kinds
