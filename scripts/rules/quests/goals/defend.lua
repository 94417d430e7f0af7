-- Defend: raiders walk straight at something, and each that reaches it does it harm.

local Goal = require "rules.quests.goal"
local actors = require "rules.actors"
local enemies = require "native.enemies"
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

local GUARD_RADIUS, REACH = 34, 12
local RAID_FROM, RAID_TO = 95, 125
local RAIDER_SPEED, LEAP = 22, 60
local LOOK_SECONDS = 0.2

---@param goal RunningGoal
---@param spec table
---@param place Point
---@return integer? handle
local function call_raider(goal, spec, place)
  local from = goal:place_near(place, RAID_FROM, RAID_TO)
  local circle = { count = 1, x = from.x, y = from.y, radius = 0 }
  feedback.burst(state.game.particles.summon, from.x, from.y)
  return spawner.circle(tasks.stream_of(goal.owner), spawner.mix(spec.raiders), circle)[1]
end

---The core brings an enemy that has fallen far off screen round to the player. A raider that it has moved so has got
---through if the player had left, and is otherwise only lost.
---@param raiders any[] enemies
---@param figure PlacedFigure
---@return integer count of those that have reached it, and are spent
local function press_on(raiders, figure)
  local count = 0
  for _, raider in ipairs(raiders) do
    local distance = paths.distance(raider, figure)
    local was_moved = distance > (raider.data.raid_distance or RAID_TO) + LEAP
    raider.data.raid_distance = distance
    if distance <= REACH or was_moved then actors.remove(actors.of(raider.id)) end

    if distance <= REACH or was_moved and Goal.distance_to(figure) > RAID_FROM then
      figures.flinch(figure)
      feedback.moment "quest_harm"
      count = count + 1
    else
      enemies.move(raider.id, "straight", RAIDER_SPEED, places.angle(figure.x - raider.x, figure.y - raider.y))
    end
  end
  return count
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local place, handles = goal:place(spec.place), {}
  local figure = spec.person and goal:person(spec.person, place) or goal:thing(spec.sprite, place)
  goal:ring(place, GUARD_RADIUS)
  goal:meet(figure, spec, not spec.person and GUARD_RADIUS or nil)
  tasks.on_finish(goal.owner, function()
    for _, handle in ipairs(tables.filter(handles, query.enemy)) do
      actors.move_as_usual(actors.of(handle))
    end
  end)

  local health, owed = spec.hits, 0
  figure.tag, goal.holds_until = "lit", state.tick + time.ticks(spec.seconds)
  while state.tick < goal.holds_until do
    owed = owed + spec.per_second * LOOK_SECONDS
    for _ = 1, owed // 1 do
      handles[#handles + 1], owed = call_raider(goal, spec, place), owed - 1
    end

    handles = tables.filter(handles, query.enemy)
    local raiders = actors.objects_of(handles)
    table.sort(raiders, function(a, b) return paths.distance(a, place) < paths.distance(b, place) end)
    health = health - press_on(raiders, figure)
    if health <= 0 then return goal:fail() end

    goal.health, goal.aim =
      health / spec.hits, raiders[1] and paths.distance(raiders[1], place) < 70 and raiders[1] or place
    goal.marks = tables.map(raiders, function(raider) return { at = raider, style = "foe" } end)
    if Goal.distance_to(place) > GUARD_RADIUS then table.insert(goal.marks, { at = figure, style = "goal" }) end
    tasks.wait(LOOK_SECONDS)
  end
  goal:succeed()
end
