-- Deliver: carry something that may be heavy or fragile, past an ambush halfway.

local Goal = require "rules.quests.goal"
local feedback = require "rules.feedback"
local figures = require "rules.figures"
local player = require "rules.player"
local spawner = require "rules.spawner"
local stats = require "rules.stats"
local tasks = require "core.tasks"

local ARRIVING_DISTANCE, PICKING_DISTANCE, CARRYING_HEIGHT = 24, 14, 22

---@param goal RunningGoal
---@param ambush table
local function spring(goal, ambush)
  spawner.group(tasks.stream_of(goal.owner), spawner.mix(ambush.enemy), { count = ambush.count, formation = "ring" })
  feedback.moment "alarm"
  Goal.announce(ambush.text)
end

---@param goal RunningGoal
---@param spec table
return function(goal, spec)
  local destination = goal:place(spec.to)
  local parcel = goal:thing(spec.sprite, spec.place and goal:place(spec.place) or Goal.player())
  if spec.person then goal:person(spec.person, destination) end
  if spec.place and not goal.saved.is_carried then goal:meet(parcel, {}, PICKING_DISTANCE) end
  goal:begin()
  goal:ring(destination, ARRIVING_DISTANCE)
  goal:point_to(destination)
  stats.add_bonus(goal.owner, { move_speed = { factor = 1 - spec.slowdown } }, 1)

  local saved, ambush = goal.saved, spec.ambush
  local halfway, damage_taken = Goal.distance_to(destination) / 2, player.damage_taken
  saved.is_carried, parcel.lift, parcel.light = true, CARRYING_HEIGHT, 0
  while Goal.distance_to(destination) > ARRIVING_DISTANCE do
    parcel.x, parcel.y = Goal.player().x, Goal.player().y
    if ambush and Goal.distance_to(destination) < halfway then
      spring(goal, ambush)
      ambush = nil
    end
    if spec.hits and player.damage_taken > damage_taken then
      saved.hits, damage_taken = (saved.hits or 0) + 1, player.damage_taken
      figures.flinch(parcel)
    end

    goal.health = spec.hits and 1 - (saved.hits or 0) / spec.hits
    if goal.health and goal.health <= 0 then return goal:fail() end
    tasks.wait()
  end
  goal:succeed()
end
