-- Explore: reach places, in any order. Those that have been reached stay so from night to night.

local Goal = require "rules.quests.goal"
local gathering = require "rules.quests.gathering"

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local left = gathering.left_of(goal, spec.places)
  for _, target in ipairs(left) do
    target.at = goal:place(target.item.place)
    local ring = goal:ring(target.at, spec.radius)
    function target.take_away() return ring and ring:remove() end
  end
  gathering.run(goal, left, function(place) return Goal.distance_to(place) <= spec.radius end)
end
