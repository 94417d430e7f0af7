-- The rules between runs: currency, upgrades, unlocks, the library and achievements. They run in the shell, on the
-- profile. It names things by id alone and never drops one, so progress in a pack that is missing returns with it.

local errors = require "core.errors"
local log = require "rules.quests.log"
local pack_data = require "core.pack_data"
local handed = require "core.schemas.data"
local problems = require "core.problems"
local tables = require "core.tables"
local tasks = require "core.tasks"
local types = require "core.types"

---@class Profile
---@field currency integer
---@field upgrades table<string, { level: integer, paid: integer }>
---@field unlocked table<string, boolean> by kind and id
---@field clues table<string, boolean>
---@field recipes table<string, boolean> the evolutions that have been made
---@field totals table what Totals has besides the story and the library
---@field story Story
---@field bests table<string, number> the most progress that has been made toward each achievement
---@field saved? PackStores the packs' own data
---@field settings? table<string, any> the packs' settings, by full id
---@field last_run? string the last that was credited, so that none is credited twice

local profile = {}

local optional, required, record = types.optional, types.required, types.record
local WHOLE, LARGEST_COUNT = types.integer(0, math.huge), 1 << 50

---A count that has been edited to be vast is read as less, so that adding to it cannot overflow.
local COUNT = tables.merged(WHOLE, {
  check = function(value, check) return math.min(WHOLE.check(value, check) or 0, LARGEST_COUNT) end,
})
local FLAGS = optional(types.map(types.string, types.boolean), "", {})

local COUNTED = {
  runs = optional(COUNT, "Runs finished", 0),
  wins = optional(COUNT, "Runs won", 0),
  kills = optional(COUNT, "In all runs", 0),
  best_seconds = optional(types.number(0, math.huge), "The longest run", 0),
  bosses = optional(types.map(types.string, COUNT), "Kills by full id", {}),
  stages_won = optional(types.map(types.string, COUNT), "Wins by full id", {}),
  characters_won = optional(types.map(types.string, COUNT), "Wins by full id", {}),
  longest_life = optional(types.number(0, math.huge), "The longest that the player has lasted without falling", 0),
}

local NAMES = types.map(types.string, types.boolean)

---What packs' conditions are handed.
profile.TOTALS = record(
  "Totals",
  tables.merged(COUNTED, {
    quests = required(types.map(types.string, types.choice("done", "partial", "failed")), "Those that have ended"),
    flags = required(types.table, "The story's, by full name"),
    endings = required(NAMES, "Those seen"),
    clues = required(NAMES, "Those found"),
    recipes = required(NAMES, "The evolutions that have been made"),
    upgrades = required(types.map(types.string, COUNT), "The levels that have been bought"),
  })
)

---@type SaveFormat
profile.FORMAT = {
  name = "vesper.profile",
  version = 1,
  schema = record("Profile", {
    currency = required(COUNT, ""),
    upgrades = optional(
      types.map(types.string, record("Bought", { level = required(COUNT, ""), paid = required(COUNT, "") })),
      "",
      {}
    ),
    unlocked = FLAGS,
    clues = FLAGS,
    recipes = FLAGS,
    totals = required(record("Counted", COUNTED), ""),
    story = optional(log.SCHEMA, "", log.new()),
    bests = optional(types.map(types.string, types.number(0)), "", {}),
    saved = optional(types.map(types.string, types.table), ""),
    settings = optional(types.table, ""),
    last_run = optional(types.string, ""),
  }),
}

---@return Profile
function profile.new()
  return tables.deep_copy((types.check(profile.FORMAT.schema, { currency = 0, totals = {} }, { scope = {} })))
end

---@param data Profile
---@return Totals
function profile.totals_of(data)
  local story, quests, upgrades = data.story, {}, {}
  for id, quest in tables.each(story.quests) do
    quests[id] = quest.outcome
  end
  for id, bought in tables.each(data.upgrades) do
    upgrades[id] = bought.level
  end
  local found = { flags = story.flags, endings = story.endings, clues = data.clues, recipes = data.recipes }
  return tables.deep_copy(tables.merged(data.totals, found, { quests = quests, upgrades = upgrades }))
end

---A pack's function gets a copy of its argument, and a failure is reported and counts as nothing.
---@param definition Definition
---@param body function
---@param argument table
---@return any
local function ask(definition, body, argument)
  local problem, answer = tasks.try(tasks.owner(definition.id, definition.scope), body, tables.deep_copy(argument))
  if problem then errors.add("run", problem) end
  return answer
end

profile.ask = ask

---@param data Profile
---@param definition Definition
---@return boolean
function profile.is_unlocked(data, definition)
  return not definition.unlock or data.unlocked[definition.kind .. " " .. definition.id] == true
end

---@param data Profile
---@param achievement Definition
---@param measure? function one of its own
---@param argument table
local function note_progress(data, achievement, measure, argument)
  local answer = measure and ask(achievement, measure, argument)
  if answer and type(answer) ~= "number" and answer ~= true then
    local source = debug.getinfo(measure --[[@as function]], "S")
    local message = "must return a number, true or false, not a " .. type(answer)
    errors.add("run", problems.new(source.source:sub(2), source.linedefined, message))
  end
  local progress = answer == true and 1 or type(answer) == "number" and math.min(answer, 1e9) or 0
  if progress > (data.bests[achievement.id] or 0) then data.bests[achievement.id] = progress end
end

---@param data Profile
---@param registry Registry
---@return Definition[] unlocked what was locked until now, and then the achievements that this has earned
function profile.unlock(data, registry)
  local lockable = tables.append(tables.append({}, registry:list "character"), registry:list "stage")
  local totals = profile.totals_of(data)
  local unlocked = tables.filter(lockable, function(definition)
    if profile.is_unlocked(data, definition) or not ask(definition, definition.unlock.when, totals) then
      return false
    end
    data.unlocked[definition.kind .. " " .. definition.id] = true
    return true
  end)

  local earned = tables.filter(registry:list "achievement", function(achievement)
    if data.story.achieved[achievement.id] then return false end
    note_progress(data, achievement, achievement.of_totals, totals)
    return (data.bests[achievement.id] or 0) >= achievement.goal
  end)
  for _, achievement in ipairs(earned) do
    data.story.achieved[achievement.id] = true
  end
  return tables.append(unlocked, earned)
end

---@param data Profile
---@param upgrade Definition
---@return integer
function profile.level_of(data, upgrade)
  local bought = data.upgrades[upgrade.id]
  return bought and math.min(bought.level, #upgrade.costs) or 0
end

---@param data Profile
---@param upgrade Definition
---@return integer? price nil at its top level
function profile.price_of(data, upgrade) return upgrade.costs[profile.level_of(data, upgrade) + 1] end

---@param data Profile
---@param upgrade Definition
---@return boolean is_bought
function profile.buy(data, upgrade)
  local price = profile.price_of(data, upgrade)
  if not price or price > data.currency then return false end
  local bought = data.upgrades[upgrade.id] or { level = 0, paid = 0 }
  data.upgrades[upgrade.id] = { level = bought.level + 1, paid = bought.paid + price }
  data.currency = data.currency - price
  return true
end

---What was paid, whatever the prices are now.
---@param data Profile
---@return integer
function profile.refund_value(data)
  local total = 0
  for _, bought in tables.each(data.upgrades) do
    total = total + bought.paid
  end
  return total
end

---@param data Profile
function profile.refund(data)
  data.currency = data.currency + profile.refund_value(data)
  data.upgrades = {}
end

---The part of a profile that a run starts from.
---@param data Profile
---@param registry Registry
---@return table part of a Setup
function profile.for_run(data, registry)
  local upgrades = {}
  for _, upgrade in ipairs(registry:list "upgrade") do
    upgrades[upgrade.id] = data.upgrades[upgrade.id] and profile.level_of(data, upgrade)
  end
  local kept = { clues = data.clues, story = data.story, saved = data.saved, settings = data.settings }
  return tables.merged(tables.deep_copy(kept), { upgrades = upgrades })
end

---@param game Definition
---@param result table
---@return integer
function profile.reward_for(game, result)
  local reward = game.reward and ask(game, game.reward, types.public_part(handed.Result, result))
  return type(reward) == "number" and reward > 0 and math.floor(math.min(reward, 1e9)) or 0
end

---@param totals table
---@param result table of a run in which there was something to fear
local function count_feats(totals, result)
  totals.best_seconds = math.max(totals.best_seconds, result.seconds)
  totals.longest_life = math.max(totals.longest_life, result.life)
  if result.outcome ~= "won" then return end
  totals.wins = totals.wins + 1
  totals.stages_won[result.stage] = (totals.stages_won[result.stage] or 0) + 1
  totals.characters_won[result.character] = (totals.characters_won[result.character] or 0) + 1
end

---@param data Profile
---@param registry Registry
---@param result table
---@param earned integer
---@return Definition[] unlocked
function profile.credit(data, registry, result, earned)
  local totals = data.totals
  data.currency = data.currency + earned
  totals.runs, totals.kills = totals.runs + 1, totals.kills + result.kills
  if not (registry:get("stage", result.stage) or {}).peaceful then count_feats(totals, result) end

  if result.saved then
    data.saved = data.saved or {}
    pack_data.apply(data.saved, result.saved)
  end
  for _, id in ipairs(result.bosses_killed) do
    totals.bosses[id] = (totals.bosses[id] or 0) + 1
  end
  for _, id in ipairs(result.clues) do
    data.clues[id] = true
  end
  for _, weapon in ipairs(result.weapons) do
    local definition = registry:get("weapon", weapon.id)
    if definition and definition.evolves_from then data.recipes[weapon.id] = true end
  end

  local achieved = tables.filter(registry:list "achievement", function(achievement)
    if data.story.achieved[achievement.id] then return false end
    note_progress(data, achievement, achievement.of_run, types.public_part(handed.Result, result))
    return (result.story and result.story.achieved or {})[achievement.id]
  end)
  log.apply(data.story, result.story)
  return tables.append(profile.unlock(data, registry), achieved)
end

return profile
