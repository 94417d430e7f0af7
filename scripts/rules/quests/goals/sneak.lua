-- Sneak: guards circle a prize, each with a cone of sight. Being seen fails nothing: it starts a fight.

local Goal = require "rules.quests.goal"
local actors = require "rules.actors"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local paths = require "core.paths"
local places = require "rules.places"
local query = require "native.query"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"

local ROUND_RADIUS, DEGREES_PER_SECOND = 46, 32
local SIGHT, SIGHT_ARC = 44, 80
local APPROACHING_DISTANCE, TAKING_DISTANCE = 170, 14
local CONE = { shape = "arc", radius = SIGHT, arc = SIGHT_ARC, fill = 0xFFFFC060 }

---@alias Guard { figure: PlacedFigure, cone: any, facing: number }

---@param guards Guard[]
---@param middle Point
local function patrol(guards, middle)
  for index, guard in ipairs(guards) do
    local angle = 360 * index / #guards + DEGREES_PER_SECOND * state.tick / time.TICKS_PER_SECOND
    local figure, place = guard.figure, Goal.ahead(middle, angle, ROUND_RADIUS)
    figure.x, figure.y, figure.mirrored, guard.facing = place.x, place.y, place.x < figure.x, (angle + 90) % 360
    if guard.cone then guard.cone:steer { x = place.x, y = place.y, angle = guard.facing } end
  end
end

---@param guard Guard
---@return boolean
local function sees_player(guard)
  local player, figure = Goal.player(), guard.figure
  local turn = (places.angle(player.x - figure.x, player.y - figure.y) - guard.facing + 180) % 360 - 180
  return paths.distance(player, figure) <= SIGHT and math.abs(turn) <= SIGHT_ARC / 2
end

---@param goal RunningGoal
---@param spec table
---@param guards Guard[]
local function fight(goal, spec, guards)
  local handles = {}
  feedback.moment "alarm"
  state.notify { type = "quest", event = "seen", quest = goal.definition.id }
  for _, guard in ipairs(guards) do
    local circle = { count = 1, x = guard.figure.x, y = guard.figure.y, radius = 0, health_factor = spec.health_factor }
    tables.append(handles, spawner.circle(tasks.stream_of(goal.owner), spawner.mix { [spec.guards] = 1 }, circle))
    figures.remove(guard.figure)
    if guard.cone then guard.cone:remove() end
  end

  goal.total = #guards
  repeat
    handles = tables.filter(handles, query.enemy)
    goal.count = goal.total - #handles
    goal.marks = tables.map(actors.objects_of(handles), function(enemy) return { at = enemy, style = "foe" } end)
    tasks.wait(Goal.LOOK_SECONDS)
  until not handles[1]
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local middle, model = goal:place(spec.place), state.registry:get("enemy", spec.guards)
  local prize, guards = goal:thing(spec.sprite, middle), {}
  goal:point_to(prize)
  goal:await(prize, APPROACHING_DISTANCE + ROUND_RADIUS)
  goal:begin()
  for index = 1, model and spec.count or 0 do
    guards[index] = { figure = goal:thing(model and model.sprite, middle), cone = goal:paint(middle, CONE) }
    guards[index].figure.is_walking = true
  end

  while Goal.distance_to(prize) > TAKING_DISTANCE do
    patrol(guards, middle)
    if tables.any(guards, sees_player) then
      goal.saved.was_seen = true
      fight(goal, spec, guards)
      goal:point_to(prize)
      guards = {}
    end
    tasks.wait()
  end
  goal:succeed(spec[goal.saved.was_seen and "seen" or "unseen"])
end
