-- The Enemy object: what a script can ask of an enemy or a boss, and order it to do.

local actors = require "rules.actors"
local api = require "core.api"
local enemies = require "native.enemies"
local feedback = require "rules.feedback"
local kinds = require "rules.kinds"
local places = require "rules.places"
local query = require "native.query"
local shots = require "rules.shots"
local side_view = require "native.side_view"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local HOSTILE = { target = "player", speed = 60, lifetime = 5 }

---@param actor Actor
---@return number x
---@return number y
local function to_player(actor)
  local x, y = actors.position(actor)
  local player_x, player_y = query.player()
  return player_x - x, player_y - y
end

---@param actor Actor
---@return { x: number, y: number, angle: number }
local function muzzle(actor)
  local x, y = actors.position(actor)
  return { x = x, y = y, angle = places.angle(to_player(actor)) }
end

---@param actor Actor
---@return Maker
local function maker_of(actor)
  local definition = actor.kind.definition
  local _, scale, from_statuses = enemies.scales(actor.handle)
  return {
    definition = definition,
    defaults = tables.merged(HOSTILE, { damage = definition.touch_damage }),
    damage_scale = (scale or 1) * (from_statuses or 1),
    owner = actor.kind.owner,
    anchor = actor.handle,
    keeper = definition.kind == "boss" and actors.owner_of(actor) or nil,
  }
end

---@param actor Actor
---@param movement string
---@param order { speed: number, seconds: number, angle?: number }
local function move_for(actor, movement, order)
  enemies.move(actor.handle, movement, order.speed, order.angle)
  tasks.wait(order.seconds)
  actors.move_as_usual(actor)
end

local methods = {}

---@param actor Actor
---@return number
function methods.angle_to_player(actor) return places.angle(to_player(actor)) end

---@param actor Actor
---@return number
function methods.distance_to_player(actor)
  local x, y = to_player(actor)
  return math.sqrt(x * x + y * y)
end

---@param actor Actor
---@param options? table
---@return any
function methods.shoot(actor, options) return shots.fire(maker_of(actor), muzzle(actor), options) end

---@param actor Actor
---@param options? table
---@return any
function methods.zone(actor, options) return shots.fire(maker_of(actor), muzzle(actor), options, true) end

---@param actor Actor
---@param options table
function methods.ring(actor, options)
  local maker, from = maker_of(actor), tables.merged(muzzle(actor), options)
  local load = shots.prepare(maker, options)
  for index = 0, options.count - 1 do
    shots.launch(maker, load, from.x, from.y, from.angle + 360 * index / options.count)
  end
end

---@param actor Actor
---@param options table
function methods.warn(actor, options)
  local definition = actor.kind.definition
  local danger = math.max(definition.touch_damage, 1) -- it harms nobody, but bots keep out of it
  local warning = { radius = definition.radius, lifetime = options.seconds, damage = danger }
  local look = { target = "nothing", fill = state.game.warning_color }
  shots.fire(maker_of(actor), muzzle(actor), tables.merged(look, warning, options), true)
  if definition.kind == "boss" then feedback.moment "telegraph" end
end

---@param actor Actor
---@param options table
function methods.telegraph(actor, options)
  methods.warn(actor, options)
  tasks.wait(options.seconds)
end

---@param actor Actor
---@param options table
function methods.wind_up(actor, options)
  methods.animate(actor, "attack")
  methods.warn(actor, options)
  move_for(actor, "chase", { speed = 0, seconds = options.seconds })
end

---@param actor Actor
---@param options table
function methods.chase(actor, options)
  move_for(actor, "chase", { speed = options.speed or actor.kind.definition.speed, seconds = options.seconds })
end

---@param actor Actor
---@param options table
function methods.dash(actor, options)
  local angle = options.angle or places.angle(to_player(actor))
  move_for(actor, "straight", { speed = options.distance / options.seconds, seconds = options.seconds, angle = angle })
end

---@param actor Actor
---@param options { height: number, across: number }
function methods.leap(actor, options)
  if not state.stage.side_view or actor.kind.definition.ghost then return end
  side_view.leap(actor.handle, options.height, options.across)
  repeat
    tasks.wait()
  until side_view.is_enemy_grounded(actor.handle) or not query.enemy(actor.handle)
end

---@param actor Actor
---@param options table
---@return any[]
function methods.summon(actor, options)
  local circle = tables.merged(muzzle(actor), { radius = actor.kind.definition.radius + 12 }, options)
  local stream = tasks.stream_of(tasks.current_owner())
  return actors.objects_of(tables.filter(spawner.circle(stream, spawner.mix(options.enemy), circle), query.enemy))
end

---@param actor Actor
---@param tag string
function methods.animate(actor, tag)
  enemies.set(actor.handle, { pose = kinds.clip_of(actor.kind.number, actor.kind.definition, tag) })
end

---@param actor Actor
---@param suffix string
function methods.wear(actor, suffix)
  kinds.wear(actor.kind, suffix)
  if actor.is_dressed then return end
  actor.is_dressed = true
  tasks.on_finish(actors.owner_of(actor), function() kinds.wear(actor.kind, nil) end)
end

---@param actor Actor
---@param place { x: number, y: number }
function methods.move_to(actor, place) enemies.place(actor.handle, place.x, place.y) end

---@param actor Actor
---@param status table
function methods.afflict(actor, status) enemies.hurt(actor.handle, kinds.status_fields(status) or {}) end

---@param actor Actor
---@param is_shielded boolean
function methods.shield(actor, is_shielded) enemies.set(actor.handle, { invulnerable = is_shielded }) end

---@param actor Actor
---@param amount number
function methods.heal(actor, amount)
  local health = (select(3, query.enemy(actor.handle)))
  if health then enemies.set(actor.handle, { health = health + amount }) end
end

methods.remove = actors.remove

local getters = {
  id = function(actor) return actor.handle end,
  definition = function(actor) return actor.kind.definition.id end,
  rank = actors.rank,
  health = function(actor) return (select(3, query.enemy(actor.handle))) or 0 end,
  max_health = function(actor) return (select(4, query.enemy(actor.handle))) or actor.kind.definition.health end,
  alive = function(actor) return query.enemy(actor.handle) ~= nil end,
  grounded = function(actor) return side_view.is_enemy_grounded(actor.handle) end,
  visible = function(actor)
    local x, y = actors.position(actor)
    local left, top, right, bottom = query.view()
    return x >= left and x <= right and y >= top and y <= bottom
  end,
}

state.objects.Enemy = api.class("Enemy", places.with_place(actors.position, { getters = getters, methods = methods }))
