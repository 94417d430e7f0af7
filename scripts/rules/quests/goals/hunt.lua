-- Hunt: kill so many of a kind, a boss, or the marked ones that wait at a place.

local actors = require "rules.actors"
local events = require "rules.events"
local query = require "native.query"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local WAKING_DISTANCE, PACK_RADIUS = 150, 14
local LOOK_SECONDS = 0.25

---@param goal RunningGoal
---@param is_wanted fun(enemy: any): boolean
local function count_kills(goal, is_wanted)
  events.listen("kill", goal.owner, function(event)
    if goal.result or not is_wanted(event.enemy) then return end
    goal.count = goal.count + 1
    goal.saved.count = goal.count
    if goal.count >= goal.total then goal:succeed() end
  end)
end

---Those that vanish without being killed come again, and those that are left go with the step.
---@param goal RunningGoal
---@param spec table
local function hunt_at_place(goal, spec)
  local place, quarry = goal:place(spec.place), {}
  goal:meet(place, {}, WAKING_DISTANCE)
  count_kills(goal, function(enemy) return tables.index_of(quarry, enemy.id) ~= nil end)
  tasks.on_finish(goal.owner, function()
    for _, handle in ipairs(tables.filter(quarry, query.enemy)) do
      actors.remove(actors.of(handle))
    end
  end)

  while true do
    quarry = tables.filter(quarry, query.enemy)
    local lacking = goal.total - goal.count - #quarry
    local circle =
      { count = lacking, x = place.x, y = place.y, radius = PACK_RADIUS, health_factor = spec.health_factor }
    tables.append(quarry, spawner.circle(tasks.stream_of(goal.owner), spawner.mix { [spec.enemy] = 1 }, circle))
    goal.marks = tables.map(
      actors.objects_of(tables.filter(quarry, query.enemy)),
      function(enemy) return { at = enemy, style = "foe" } end
    )
    tasks.wait(LOOK_SECONDS)
  end
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  goal.count, goal.total = goal.saved.count or 0, spec.count
  if goal.count == 0 and goal.total == 1 and tables.index_of(state.bosses_killed, spec.boss) then goal.count = 1 end
  if goal.count >= goal.total then return goal:succeed() end
  if spec.place then return hunt_at_place(goal, spec) end

  goal:begin()
  local kind = spec.boss or spec.enemy
  count_kills(
    goal,
    function(enemy) return (not kind or enemy.definition == kind) and (not spec.rank or enemy.rank == spec.rank) end
  )
end
