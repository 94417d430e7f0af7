-- Escort: the companion keeps at the player's heel, so never lags and never snags. Any enemy's touch hurts them.

local Goal = require "rules.quests.goal"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local paths = require "core.paths"
local query = require "native.query"
local state = require "rules.state"
local tasks = require "core.tasks"
local time = require "core.time"

local HEEL_DISTANCE, ARRIVING_DISTANCE, TOUCH_DISTANCE = 18, 30, 8
local CATCHING_UP_SPEED = 3 -- pixels a tick, beyond the player's own pace
local SAFE_TICKS, MENDING_TICKS = time.ticks(1.5), time.ticks(5)

---@param companion PlacedFigure
local function follow(companion)
  local player = Goal.player()
  local distance = paths.distance(companion, player)
  local stride = math.min(distance - HEEL_DISTANCE, CATCHING_UP_SPEED + distance / 10)
  companion.is_walking = stride > 0.1
  if not companion.is_walking then return end
  companion.mirrored = player.x < companion.x
  companion.x = companion.x + (player.x - companion.x) * stride / distance
  companion.y = companion.y + (player.y - companion.y) * stride / distance
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local companion, destination = goal:person(spec.person, goal:place(spec.place)), goal:place(spec.to)
  goal:meet(companion, spec)
  goal:ring(destination, ARRIVING_DISTANCE)
  goal:point_to(destination)

  local health, changed_at = spec.hits, state.tick
  while paths.distance(companion, destination) > ARRIVING_DISTANCE do
    follow(companion)
    local quiet_ticks = state.tick - changed_at
    if quiet_ticks >= SAFE_TICKS and query.nearest(companion.x, companion.y, TOUCH_DISTANCE, 1)[1] then
      health, changed_at = health - 1, state.tick
      figures.flinch(companion)
      feedback.moment "quest_harm"
    elseif quiet_ticks >= MENDING_TICKS and health < spec.hits then
      health, changed_at = health + 1, state.tick - SAFE_TICKS
    end

    goal.health = health / spec.hits
    if health <= 0 then return goal:fail() end
    tasks.wait()
  end
  companion.is_walking = false
  goal:succeed()
end
