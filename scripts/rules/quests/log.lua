-- The story so far, as plain data: a record for each quest that has started, the flags, and the endings seen. The
-- profile keeps one and a run works on a copy. Steps are named by id, so a record outlasts edits to its quest.

local tables = require "core.tables"
local talk = require "core.schemas.talk"
local types = require "core.types"

---@class QuestRecord
---@field step? string the one that is being played; nil once the quest has ended
---@field outcome? "done"|"partial"|"failed" a quest that repeats keeps its first success
---@field last? string the step that it came from
---@field rewarded? table<string, boolean> the steps whose gifts have been given and flags counted, which is done once
---@field passed table<string, boolean> by step
---@field progress table<string, table<string, any>> of the step, by route
---@field attempt integer at the step, from 1
---@field bonus number
---@field is_partial? boolean a step has failed, and the quest has gone on
---@field owed? integer the currency of a reward that is being held back

---@class Story
---@field quests table<string, QuestRecord>
---@field flags table<string, boolean|number|string>
---@field endings table<string, boolean>
---@field achieved table<string, boolean>

local log = {}

local optional, record, map = types.optional, types.record, types.map
local NAMES = optional(map(types.string, types.boolean), "", {})

log.RECORD = record("QuestRecord", {
  step = optional(types.string, ""),
  outcome = optional(types.choice("done", "partial", "failed"), ""),
  last = optional(types.string, ""),
  rewarded = optional(map(types.string, types.boolean), ""),
  passed = NAMES,
  progress = optional(map(types.string, map(types.string, talk.flag_value)), "", {}),
  attempt = optional(types.integer(1), "", 1),
  bonus = optional(types.number(1), "", 1),
  is_partial = optional(types.boolean, ""),
  owed = optional(types.integer(0), ""),
})

log.SCHEMA = record("Story", {
  quests = optional(map(types.string, log.RECORD), "", {}),
  flags = optional(map(types.string, talk.flag_value), "", {}),
  endings = NAMES,
  achieved = NAMES,
})

---@return Story
function log.new() return { quests = {}, flags = {}, endings = {}, achieved = {} } end

---@param value? boolean|number|string
---@param wanted boolean|number|string
---@return boolean
local function is_as_wanted(value, wanted)
  if type(wanted) == "number" then return (type(value) == "number" and value or 0) >= wanted end
  if type(wanted) == "boolean" then return (value ~= nil and value ~= false) == wanted end
  return value == wanted
end

---@param story Story
---@param needs? table<string, boolean|number|string>
---@return boolean
function log.holds(story, needs)
  for flag, wanted in tables.each(needs or {}) do
    if not is_as_wanted(story.flags[flag], wanted) then return false end
  end
  return true
end

---@param story Story
---@param id string
---@return boolean is_done in whole or in part
function log.is_done(story, id)
  local outcome = story.quests[id] and story.quests[id].outcome
  return outcome == "done" or outcome == "partial"
end

---@param story Story
---@param quest Definition
---@return boolean may_start once its trigger is met
function log.may_start(story, quest)
  local found = story.quests[quest.id]
  if found and (found.step or found.outcome and not quest.repeats) then return false end
  local is_waiting = tables.any(quest.after, function(id) return not log.is_done(story, id) end)
  return not is_waiting and log.holds(story, quest.needs)
end

---@param quest Definition
---@param id? string
---@return integer?
function log.index_of_step(quest, id)
  return tables.index_of(tables.map(quest.steps, function(step) return step.id end), id)
end

---@param story Story
---@param quest Definition
---@param index integer
---@return table? step the first from there on that is not skipped
function log.step_from(story, quest, index)
  for later = index, #quest.steps do
    if log.holds(story, quest.steps[later].needs) then return quest.steps[later] end
  end
end

---@param quest Definition
---@param id? string
---@return integer? index of the step that has or had this id
local function find_step(quest, id)
  local heir = tables.find(quest.steps, function(step) return tables.index_of(step.formerly or {}, id) end)
  return log.index_of_step(quest, id) or heir and log.index_of_step(quest, heir.id)
end

---@param value table
---@return boolean
local function has_next(value)
  for key, item in tables.each(value) do
    if key == "next" or type(item) == "table" and has_next(item) then return true end
  end
  return false
end

---If an edit has removed the step, play goes on from the one that it came from. If that one chooses where to go, it is
---played again, as no other way is known to be the one that was chosen.
---@param story Story
---@param quest Definition one that is under way
---@return table? step nil if none is left
function log.current_step(story, quest)
  local found = story.quests[quest.id]
  local index = find_step(quest, found.step)
  if index then return quest.steps[index] end

  local last = find_step(quest, found.last)
  for place, step in ipairs(last and {} or quest.steps) do
    last = found.passed[step.id] and place or last
  end
  if last and has_next(quest.steps[last]) then return quest.steps[last] end
  return log.step_from(story, quest, (last or 0) + 1)
end

---@param step table
---@return table[] routes the step's own goal, and then the others
function log.routes_of(step) return tables.joined({ step }, step.routes) end

---@param before Story
---@param after Story
---@return table? changes a quest that has been put back to unstarted is `false`
function log.changes(before, after)
  local changes = {}
  for part, entries in tables.each(after) do
    for key in tables.each(tables.merged(before[part], entries)) do
      if not tables.equal(before[part][key], entries[key]) then
        changes[part] = changes[part] or {}
        changes[part][key] = entries[key] or false
      end
    end
  end
  return next(changes) and changes or nil
end

---A run that was suspended may be older than the story, and never undoes a quest that has been done since.
---@param story Story
---@param changes? table
function log.apply(story, changes)
  for part, entries in tables.each(changes or {}) do
    for key, value in tables.each(entries) do
      local is_undoing = part == "quests" and log.is_done(story, key) and not (value and value.outcome)
      if not is_undoing then story[part][key] = tables.deep_copy(value) or nil end
    end
  end
end

return log
