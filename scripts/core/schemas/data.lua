-- The plain tables that scripts are handed. Nothing is checked against these during play: they describe.

local common = require "core.schemas.common"
local types = require "core.types"

local optional, required, record, list = types.optional, types.required, types.record, types.list
local number, integer, text = common.any_number, types.integer(), types.string

local data = {}

data.Point = record("Point", {
  x = required(number, "Pixels from the map's left"),
  y = required(number, "Pixels from the map's top"),
})

data.Spot = record("Spot", {
  type = required(text, "Its type, or class, in Tiled"),
  name = required(text, "Its name in Tiled"),
  x = required(number, "Where it is"),
  y = required(number, "See `x`"),
  width = required(number, "0 for a point"),
  height = required(number, "0 for a point"),
  properties = required(types.table, "Its custom properties, by name"),
})

data.RunEvent = record("RunEvent", {
  amount = optional(number, "Of `player_hurt`: the damage before armor, which the handler may change"),
  enemy = optional(types.object "Enemy", "Of `kill`: the one killed. Of `player_hurt`: the one that touched, if any"),
  weapon = optional(types.object "Weapon", "Of `kill`: the one that made it, if any"),
  action = optional(text, "Of `action`: its full id"),
  pressed = optional(types.boolean, "Of `action`: false when it is let go"),
  level = optional(integer, "Of `level_up`: the level reached"),
  trigger = optional(data.Spot, "Of `enter` and `leave`: the map's rectangle"),
})

local held = { id = required(text, "Its full id"), level = required(integer, "From 1") }

local boss = record("BossView", {
  id = held.id,
  x = optional(number, "Once it has arrived"),
  y = optional(number, "See `x`"),
  share = optional(number, "Of its health that is left"),
  phase = optional(text, "Its id"),
})

data.ButtonBox = record("ButtonBox", {
  x = required(number, "Its left"),
  y = required(number, "Its top"),
  width = required(number, "Pixels"),
  height = required(number, "Pixels"),
  focused = required(types.boolean, "Whether it is in focus"),
})

local card = record("OfferedCard", {
  kind = required(types.choice("weapon", "passive", "pickup"), "What it gives"),
  id = held.id,
  from = required(integer, "The level that is held; 0 for something new"),
  to = required(integer, "The level that it gives"),
  banishable = required(types.boolean, "Whether it can be banished"),
})

data.CardOffer = record("CardOffer", {
  reason = required(types.choice("level", "chest"), "What brought it"),
  cards = required(list(card), "To choose from"),
  rerolls = required(integer, "How many are left"),
  skips = required(integer, "How many are left"),
  banishes = required(integer, "How many are left"),
})

local spoken = record("Spoken", {
  words = required(types.map(text, text), "By language, which a canvas takes as `text`"),
  key = optional(text, "Its key in `locale/`"),
})

local goal = record("GoalView", {
  text = required(spoken, "What the player must do"),
  archetype = required(text, "Such as `hunt`"),
  count = optional(number, "How much is done"),
  total = optional(number, "Of how much"),
  seconds = optional(number, "That are left"),
  health = optional(number, "The share that is left of what is being protected"),
  race = optional(types.table, "The shares of the course that have been run: `own` and `rival`"),
  hint = optional(spoken, "A riddle's newest"),
})

local quest = record("QuestView", {
  id = held.id,
  step = required(text, "Its id"),
  goals = required(list(goal), "The step's open routes; none while it waits"),
  stage = optional(text, "The other stage that it waits for"),
  from = optional(number, "The time that it waits for"),
})

local mark = record("MarkView", {
  x = required(number, "Where on the map"),
  y = required(number, "See `x`"),
  style = required(types.choice("goal", "talk", "foe", "label"), "What it marks"),
  label = optional(spoken, "Written over it"),
  quest = optional(text, "Its full id"),
  goal = optional(integer, "Which of the quest's `goals` it belongs to; none for a trigger, or for small talk"),
})

data.HudView = record("HudView", {
  time = required(number, "Seconds on the night's clock"),
  stage = required(text, "Its full id"),
  health = required(number, "The player's"),
  max_health = required(number, "The player's"),
  level = required(integer, "The player's"),
  experience = required(number, "The share of the way to the next level"),
  kills = required(integer, "So far"),
  currency = required(integer, "Gained so far"),
  player = required(data.Point, "Where the player is"),
  weapons = required(list(record("HeldItem", held)), "Those held"),
  passives = required(list(record("HeldItem", held)), "Those held"),
  bosses = required(list(boss), "Those present or on their way"),
  prompted = required(types.map(text, types.boolean), "The actions that are worth pressing, by full id"),
  peaceful = optional(types.boolean, "Whether the stage is"),
  quests = required(list(quest), "Those under way, the most urgent first"),
  marks = required(list(mark), "What the quests point to"),
  published = required(types.table, "What this pack's run scripts have passed to `publish`, by key"),
})

local weapon = record("WeaponResult", {
  id = held.id,
  level = held.level,
  damage = required(number, "All that it dealt"),
  seconds = required(number, "How long it was held"),
})

data.Result = record("Result", {
  outcome = required(types.choice("won", "died", "stopped"), "How the run ended"),
  stage = required(text, "The full id of the one that it ended on"),
  character = required(text, "Its full id"),
  seconds = required(number, "On the night's clock"),
  level = required(integer, "The player's"),
  kills = required(integer, "Without scenery"),
  currency = required(integer, "Gained during the run"),
  revivals = required(integer, "How many were used"),
  life = required(number, "The seconds on the night's clock at which the player first fell, or else at the end"),
  killed_by = optional(text, "The full id of an enemy or a boss, or of the stage for its hazards"),
  weapons = required(list(weapon), "Every one that was held"),
  passives = required(list(record("HeldItem", held)), "Those held"),
  bosses_killed = required(list(text), "Full ids"),
  clues = required(list(text), "The full ids of those found"),
  ending = optional(text, "The full id of the one that it reached"),
})

return data
