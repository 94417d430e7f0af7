-- What exploring and collecting share: a list of targets that are reached one by one, and remembered.

local Goal = require "rules.quests.goal"
local tables = require "core.tables"
local tasks = require "core.tasks"

---@class GatheringTarget
---@field key string its place's name or else its number, under which it is remembered
---@field item table as written
---@field at? Point once it is on the map
---@field take_away? function

local gathering = {}

---@param goal RunningGoal
---@param items table[]
---@return GatheringTarget[] targets those not reached yet
function gathering.left_of(goal, items)
  local is_taken = {}
  local left = tables.map(items, function(item, index)
    local key = type(item.place) == "string" and not is_taken[item.place] and item.place or tostring(index)
    is_taken[key] = true
    return not goal.saved["at " .. key] and { key = "at " .. key, item = item } or nil
  end)
  goal.count, goal.total = #items - #left, #items
  return left
end

---@param goal RunningGoal
---@param left GatheringTarget[] emptied as they are reached
---@param is_reached fun(place: Point): boolean
function gathering.run(goal, left, is_reached)
  goal:begin()
  while left[1] do
    local found = tables.find(left, function(target) return target.at and is_reached(target.at) end)
    if found then
      tables.remove(left, found)
      found.take_away()
      goal.saved[found.key] = true
      goal:advance(goal.count + 1, found.item.text)
    end
    goal.marks = tables.map(left, function(target) return target.at and { at = target.at, style = "goal" } end)
    if left[1] then tasks.wait(Goal.LOOK_SECONDS) end
  end
  goal:succeed()
end

return gathering
