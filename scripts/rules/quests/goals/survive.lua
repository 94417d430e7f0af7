-- Survive: be alive at a time of the night.

local state = require "rules.state"
local tasks = require "core.tasks"
local time = require "core.time"

local LOOK_SECONDS = 0.25

---@param goal RunningGoal
---@param seconds number on the night's clock
return function(goal, seconds)
  goal:begin()
  while state.time() < seconds do
    goal.holds_until = state.tick + time.ticks(seconds) - state.clock
    tasks.wait(LOOK_SECONDS)
  end
  goal:succeed()
end
