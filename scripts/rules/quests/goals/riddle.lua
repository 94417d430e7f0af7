-- Riddle: options stand in a circle, and must be chosen in the right order. One is chosen by standing at it for a
-- moment, so that dodging past it chooses nothing. Hints come with time and with mistakes.

local Goal = require "rules.quests.goal"
local feedback = require "rules.feedback"
local query = require "native.query"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"

local CIRCLE_RADIUS, OPTION_RADIUS, THINKING_DISTANCE = 48, 14, 200
local CHOOSING_SECONDS = 0.6
local GUARDS, GUARD_DISTANCE = 4, 80
local FILLING = { radius = OPTION_RADIUS, fill = 0xE0FFD700, lifetime = CHOOSING_SECONDS }

---@alias Stand { option: table, figure: PlacedFigure }

---@param goal RunningGoal
---@param options table[]
---@param middle Point
---@return Stand[]
local function set_out(goal, options, middle)
  return tables.map(options, function(option, index)
    local angle, place = 360 * (index - 0.5) / #options - 90, middle
    for distance = CIRCLE_RADIUS, 0, -8 do
      place = Goal.ahead(middle, angle, distance)
      if query.is_reachable(place.x, place.y) then break end
    end
    goal:ring(place, OPTION_RADIUS)
    return { option = option, figure = goal:thing(option.sprite, place) }
  end)
end

---Shows the hints that are due, and after them all, the way.
---@param goal RunningGoal
---@param spec table
---@param stands Stand[]
local function show(goal, spec, stands)
  local given = math.floor(goal.saved.hints or 0)
  goal.hint, goal.marks = spec.hints[math.min(given, #spec.hints)], {}
  for _, stand in ipairs(stands) do
    local is_shown = given > #spec.hints and stand.option.id == spec.answer[goal.count + 1]
    table.insert(goal.marks, { at = stand.figure, style = is_shown and "goal" or "label", label = stand.option.name })
  end
end

---@param goal RunningGoal
---@param stand Stand
---@return boolean has_stayed
local function stays_at(goal, stand)
  local filling, ends = goal:paint(stand.figure, FILLING), state.tick + time.ticks(CHOOSING_SECONDS)
  while state.tick < ends and Goal.distance_to(stand.figure) <= OPTION_RADIUS do
    tasks.wait(Goal.LOOK_SECONDS)
  end
  if filling then filling:remove() end
  return state.tick >= ends
end

---@param goal RunningGoal
---@param spec table
---@param middle Point
local function punish(goal, spec, middle)
  goal.count, goal.saved.hints = 0, (goal.saved.hints or 0) // 1 + 1
  feedback.moment "quest_harm"
  local circle = { count = GUARDS, x = middle.x, y = middle.y, radius = GUARD_DISTANCE }
  if spec.guards then spawner.circle(tasks.stream_of(goal.owner), spawner.mix(spec.guards), circle) end
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local middle, mistakes = goal:place(spec.place), 0
  local stands = set_out(goal, spec.options, middle)
  goal.count, goal.total = 0, #spec.answer
  goal:meet(middle, spec, CIRCLE_RADIUS)

  ---@type Stand? the player must step off it before it is chosen again
  local last
  while goal.count < goal.total do
    local is_near = Goal.distance_to(middle) < THINKING_DISTANCE
    if is_near then goal.saved.hints = (goal.saved.hints or 0) + Goal.LOOK_SECONDS / spec.hint_seconds end
    show(goal, spec, stands)
    if not is_near then goal:point_to(middle) end
    goal.health = spec.mistakes and 1 - mistakes / spec.mistakes

    local stand = tables.find(stands, function(each) return Goal.distance_to(each.figure) <= OPTION_RADIUS end)
    last = stand and last
    if stand and stand ~= last and stays_at(goal, stand) then
      last = stand
      feedback.sound(stand.option.sound)
      if stand.option.id == spec.answer[goal.count + 1] then
        goal:advance(goal.count + 1)
      else
        mistakes = mistakes + 1
        punish(goal, spec, middle)
        if mistakes == spec.mistakes then return goal:fail() end
      end
    end
    tasks.wait(Goal.LOOK_SECONDS)
  end
  goal:succeed()
end
