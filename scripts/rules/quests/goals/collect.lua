-- Collect: pick up things that lie about, or that fall from an enemy. Those picked up stay so from night to night.

local Goal = require "rules.quests.goal"
local events = require "rules.events"
local figures = require "rules.figures"
local gathering = require "rules.quests.gathering"
local query = require "native.query"
local tables = require "core.tables"

local REACH = 14

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local left = gathering.left_of(goal, spec.items)

  ---@param target GatheringTarget
  ---@param place Point
  local function lay(target, place)
    local figure = goal:thing(target.item.sprite or spec.sprite, place)
    target.at = figure
    function target.take_away() figures.remove(figure) end
  end

  if spec.dropped_by then
    events.listen("kill", goal.owner, function(event)
      local enemy, target = event.enemy, tables.find(left, function(each) return not each.at end)
      local may_drop = target and enemy.definition == spec.dropped_by and query.is_reachable(enemy.x, enemy.y)
      if target and may_drop and goal:between(0, 1) < spec.chance then lay(target, enemy) end
    end)
  else
    for _, target in ipairs(left) do
      lay(target, goal:place(target.item.place))
    end
  end
  gathering.run(goal, left, function(place) return Goal.distance_to(place) <= REACH end)
end
