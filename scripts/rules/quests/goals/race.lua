-- Race: the player and a rival pass the same flags in order. The rival is slower at each new try.

local Goal = require "rules.quests.goal"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local paths = require "core.paths"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local FLAG_RADIUS, COUNTDOWN = 24, 3
local SLOWING, SLOWEST = 0.1, 0.5

---@param course Point[] from the start to the finish
---@param passed integer flags
---@param runner Point
---@return number share of the course
local function share_of(course, passed, runner)
  local from, to = course[passed + 1], course[passed + 2]
  local along = to and math.max(1 - paths.distance(runner, to) / math.max(paths.distance(from, to), 1), 0) or 0
  return (passed + along) / (#course - 1)
end

---@param goal RunningGoal
local function count_down(goal)
  for left = COUNTDOWN, 0, -1 do
    feedback.moment(left > 0 and "countdown" or "alarm")
    state.notify { type = "countdown", count = left, quest = goal.definition.id }
    if left > 0 then tasks.wait(1) end
  end
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local start = goal:place(spec.place)
  local course = tables.joined({ start }, tables.map(spec.through, function(place) return goal:place(place) end))
  local rival, speed = goal:person(spec.person, start), spec.speed * math.max(1 - SLOWING * (goal.attempt - 1), SLOWEST)
  goal.count, goal.total = 0, #spec.through
  goal:meet(rival, spec)
  for index = 2, #course do
    goal:ring(course[index], FLAG_RADIUS)
    if spec.sprite then goal:thing(spec.sprite, course[index]) end
  end
  goal.aim = start
  goal:point_to(course[2])
  count_down(goal)

  local rival_passed = 0
  goal.aim = nil
  figures.send(rival, course[2], speed)
  while goal.count < goal.total do
    if not rival.way then
      rival_passed = rival_passed + 1
      if rival_passed == goal.total then return goal:fail() end
      figures.send(rival, course[rival_passed + 2], speed)
    end
    if Goal.distance_to(course[goal.count + 2]) <= FLAG_RADIUS then goal:advance(goal.count + 1) end
    goal:point_to(course[goal.count + 2])
    goal.race = { own = share_of(course, goal.count, Goal.player()), rival = share_of(course, rival_passed, rival) }
    tasks.wait(Goal.LOOK_SECONDS)
  end
  goal:succeed()
end
