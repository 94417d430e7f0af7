-- Chase: the quarry sprints away and stops for breath. It is slower at each new try.

local Goal = require "rules.quests.goal"
local figures = require "rules.figures"
local places = require "rules.places"
local state = require "rules.state"
local tasks = require "core.tasks"
local time = require "core.time"

local STARTLING_DISTANCE, CATCHING_DISTANCE, ESCAPING_DISTANCE = 46, 12, 380
local SPRINT_FROM, SPRINT_TO = 90, 130
local REST_SECONDS, HEAD_START_SECONDS = 1.7, 1.2
local SLOWING, SLOWEST = 1 / 7, 0.5
local CHOICES = 5

---@param goal RunningGoal
---@param quarry PlacedFigure
---@param speed number
local function bolt(goal, quarry, speed)
  local player, best, best_turn = Goal.player(), { x = quarry.x, y = quarry.y }, math.huge
  local away = places.angle(quarry.x - player.x, quarry.y - player.y)
  for _ = 1, CHOICES do
    local place = goal:place_near(quarry, SPRINT_FROM, SPRINT_TO)
    local turn = math.abs((places.angle(place.x - quarry.x, place.y - quarry.y) - away + 180) % 360 - 180)
    if turn < best_turn then
      best, best_turn = place, turn
    end
  end
  figures.send(quarry, best, speed)
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local quarry = goal:person(spec.person, goal:place(spec.place))
  local speed = spec.speed * math.max(1 - SLOWING * (goal.attempt - 1), SLOWEST)
  goal.count, goal.total = 0, spec.count
  goal:meet(quarry, { lines = spec.lines }, STARTLING_DISTANCE)
  goal:point_to(quarry)

  local rested_at, safe_until = 0, 0
  while goal.count < goal.total do
    local distance = Goal.distance_to(quarry)
    if distance > ESCAPING_DISTANCE then return goal:fail() end

    if distance < CATCHING_DISTANCE and state.tick >= safe_until then
      goal:advance(goal.count + 1)
      figures.flinch(quarry)
      safe_until = state.tick + time.ticks(HEAD_START_SECONDS)
      bolt(goal, quarry, 1.4 * speed)
    elseif quarry.way then
      rested_at = state.tick + time.ticks(REST_SECONDS)
    elseif state.tick >= rested_at and distance < 2 * STARTLING_DISTANCE then
      bolt(goal, quarry, speed)
    end
    tasks.wait(Goal.LOOK_SECONDS)
  end
  goal:succeed()
end
