-- Checks that a pack's story holds together: that every quest can start and end, and that every flag can be set.

local errors = require "core.errors"
local locate = require "core.locate"
local log = require "rules.quests.log"
local problems = require "core.problems"
local graph = require "rules.quests.graph"
local suggest = require "core.suggest"
local tables = require "core.tables"

local FEWEST_STEPS, MOST_STEPS = 3, 7

---@param unit Unit
---@param place integer|(string|number)[] a line, or a field's path
---@param message string
local function complain(unit, place, message)
  local line = type(place) == "table" and locate(unit.source, place) or place --[[@as integer]]
  errors.add("quests", problems.new(unit.file, line, message))
end

---@param quest Definition
---@param unit Unit
local function check_steps(quest, unit)
  local course = graph.course_of(quest)
  for _, step in ipairs(course.unreached) do
    complain(unit, { "steps", log.index_of_step(quest, step.id) }, ("nothing leads to the step %s"):format(step.id))
  end
  if not course.shortest then return complain(unit, { "steps" }, "its steps go round in a cycle, and never end") end

  local count = course.shortest < FEWEST_STEPS and course.shortest or course.longest > MOST_STEPS and course.longest
  local message = "a way through it takes %d step%s; a quest should have %d to %d"
  if count then
    complain(unit, { "steps" }, message:format(count, count == 1 and "" or "s", FEWEST_STEPS, MOST_STEPS))
  end
end

---@param uses { reads: FlagUse[], writes: FlagUse[] }
---@param pack string
local function check_flags(uses, pack)
  local known = tables.map(uses.writes, function(write) return write.flag end)
  for _, read in ipairs(uses.reads) do
    local wanted = read.value ~= false and read.value or nil
    local function satisfies(write) return graph.can_satisfy(write, read.flag, wanted) end
    if read.unit and read.unit.pack.id == pack and not tables.any(uses.writes, satisfies) then
      local detail = tables.index_of(known, read.flag) and (" to %q"):format(wanted or true)
        or suggest(read.flag, known)
      complain(
        read.unit,
        read.path or read.line or 1,
        ("the flag %s is read but never set%s"):format(read.flag, detail)
      )
    end
  end
end

---@param library Library
---@param pack FoundPack
return function(library, pack)
  local registry = library.registry
  local uses = graph.flags(registry)
  local obstacles = graph.unreachable(registry, uses.writes)
  check_flags(uses, pack.name)

  for _, quest in ipairs(registry:list "quest") do
    local unit = tables.find(registry.origins[quest].units, function(each) return each.pack.id == pack.name end)
    local cycle = unit and graph.cycle_of(registry, quest)
    if unit and cycle then
      complain(unit, { "after" }, "comes after itself, in a cycle: " .. table.concat(cycle, ", "))
    elseif unit and obstacles[quest.id] then
      complain(unit, { quest.after[1] and "after" or "needs" }, "can never start: " .. obstacles[quest.id])
    end
    if unit then check_steps(quest, unit) end
  end
end
