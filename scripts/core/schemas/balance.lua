-- The definition of what `vesper balance` plays and checks.

local common = require "core.schemas.common"
local tables = require "core.tables"
local types = require "core.types"

local optional, required, record, id = types.optional, types.required, types.record, types.id

---The fields that each figure needs. docs/balance.md says what the figures mean.
local NEEDS = {
  survival = { "cohort", "at" },
  clear_rate = { "cohort" },
  longest_night = { "cohort" },
  first_level = { "cohort" },
  build_share = { "cohort" },
  boss_deaths = { "cohort", "boss" },
  boss_seconds = { "cohort", "boss" },
  weapon_spread = {},
  character_spread = {},
  best_set = {},
  altar_nights = {},
  milestone_nights = { "milestone" },
  play_per_clear = { "cohort", "against" },
  health_pace = { "cohort", "from", "at" },
}

---@param target table
---@param check Check
local function check_target(target, check)
  if not (target.min or target.max) then return types.fail(check, "needs `min` or `max`") end
  for _, field in ipairs(NEEDS[target.figure]) do
    if not target[field] then types.fail(check, ("is of %s, so it needs `%s`"):format(target.figure, field)) end
  end
end

local cohort = record("Cohort", {
  bot = required(types.choice("idle", "novice", "expert", "seeker"), "Who plays"),
  altar = optional(common.share, "The share of each upgrade's levels that it has, rounded down", 0),
  character = optional(id "character", "The game's first unless given"),
  stage = optional(id "stage", "The game's first unless given"),
  everywhere = optional(types.boolean, "Plays every character on every stage, and a target must hold for each pair"),
  stages = optional(types.list(id "stage"), "Plays each of these; with `everywhere`, only these"),
  data = optional(types.table, "What `load_data` gives this pack's scripts: equipment, say"),
  variants = optional(types.map(types.string, types.table), "More `data` by name; each is played in turn"),
  tries = optional(types.integer(1, 100), "Instead of every seed, it plays until it wins, so many nights at most"),
})

local target = record("Target", {
  figure = required(types.choice(table.unpack(tables.keys(NEEDS))), "What is measured"),
  cohort = optional(types.string, "Whose nights: idle, novice, novice_half, expert or one of `cohorts`"),
  at = optional(types.time, "Of `survival` and `health_pace`"),
  from = optional(types.time, "Of `health_pace`"),
  against = optional(types.string, "Of `play_per_clear`: the cohort that counts as 1"),
  milestone = optional(types.string, "Of `milestone_nights`: one of the career's"),
  of_weapons = optional(types.choice("plain", "evolved", "innate"), "Of `weapon_spread`: only these count"),
  boss = optional(id "boss", "Of `boss_deaths` and `boss_seconds`"),
  min = optional(common.amount, "A share, a ratio, seconds or nights, as the figure is"),
  max = optional(common.amount, "See `min`"),
}, check_target)

local career = record("Career", {
  stage = optional(types.func "fun(totals: Totals): string", "The id of the stage for the next night"),
  between = optional(types.func "fun(totals: Totals)", "Does with saved data what a player would between nights"),
  milestones = optional(
    types.map(types.string, types.func "fun(totals: Totals): boolean"),
    "Asked after each night",
    {}
  ),
})

---@type table<string, KindSchema>
local kinds = {}

kinds.balance = {
  folder = "balance",
  doc = "What [`vesper balance`](balance.md) plays and checks for this pack.",
  fields = {
    cohorts = optional(types.map(types.string, cohort), "More players by name, or new meanings for the usual ones", {}),
    career = optional(career, "What the novice does from a fresh profile, besides buying upgrades"),
    targets = optional(types.list(target), "Each is reported as met or missed", {}),
  },
}

return kinds
