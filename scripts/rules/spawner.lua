-- Brings enemies in: singly or in formation, off screen on reachable ground, as tough as the stage's clock says.

local actors = require "rules.actors"
local chance = require "rules.chance"
local curves = require "rules.curves"
local enemies = require "native.enemies"
local kinds = require "rules.kinds"
local places = require "rules.places"
local player = require "rules.player"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"

---@alias Mix { kind: KindEntry, weight: number }[]

local spawner = {}

local SIDES = { "right", "bottom", "left", "top" }
local RANK_SPACING = 11
local SPAWNS_PER_TICK = 20000

local health_scale, damage_scale = 1, 1

---@type Actor[]
local elites = {}

local asked = { tick = 0, count = 0 }

---Past the limit a script gets an error, and a timeline gets nothing more.
---@param count integer
---@return boolean
local function may_spawn(count)
  if asked.tick ~= state.tick then
    asked.tick, asked.count = state.tick, 0
  end
  local is_allowed = asked.count + count <= SPAWNS_PER_TICK
  if is_allowed then asked.count = asked.count + count end
  if is_allowed or not tasks.current then return is_allowed end
  error(("more than %d enemies were spawned in one tick"):format(SPAWNS_PER_TICK), 0)
end

---A stage's `setup` must not be refused for what a handler has spawned in the same tick.
function spawner.renew_allowance() asked.count = 0 end

function spawner.follow_clock()
  local seconds = state.stage_clock() / time.TICKS_PER_SECOND
  health_scale = curves.at(state.stage.enemy_health, seconds) or 1
  damage_scale = curves.at(state.stage.enemy_damage, seconds) or 1
end

---Deleted enemies drop out of the mix.
---@param weights table<string, number>
---@return Mix
function spawner.mix(weights)
  return tables.map(tables.keys(weights), function(id)
    local kind = kinds.creatures:get("enemy", id)
    return kind and { kind = kind, weight = weights[id] } or nil
  end)
end

---@param kind KindEntry
---@param x number
---@param y number
---@param health number multiplies its health
---@param damage number multiplies its damage
---@return integer? handle nil when the pool is full
function spawner.exactly(kind, x, y, health, damage)
  local handle = enemies.spawn(kind.number, x, y, health, damage)
  if handle and kind.definition.rank == "elite" then table.insert(elites, actors.of(handle)) end
  if handle and kind.definition.loop then actors.start_loop(actors.of(handle)) end
  return handle
end

---@param kind KindEntry
---@param x number
---@param y number
---@param health? number
---@return integer? handle
function spawner.at(kind, x, y, health)
  local scale = kind.definition.rank == "scenery" and 1 or health_scale * player.values.enemy_health
  return spawner.exactly(kind, x, y, scale * (health or 1), damage_scale * player.values.enemy_damage)
end

---@param side string
---@param place number from 0 to 1 along the side
---@param depth number pixels beyond it
---@return number x
---@return number y
local function beyond_side(side, place, depth)
  local left, top, right, bottom = query.view()
  if side == "left" or side == "right" then
    return side == "left" and left - depth or right + depth, top + (bottom - top) * place
  end
  return left + (right - left) * place, side == "top" and top - depth or bottom + depth
end

---Each gives the wished-for place of member `index`, counted from 0.
---@type table<string, fun(group: table, index: integer, margin: number): number, number>
local FORMATIONS = {
  ring = function(group, index, margin)
    local left, top, right, bottom = query.view()
    local width, height = right - left, bottom - top
    local radius = math.sqrt(width * width + height * height) / 2 + 1.5 * margin
    return places.ahead(left + width / 2, top + height / 2, 360 * index / group.count, radius)
  end,
  wall = function(group, index, margin)
    local left, top, right, bottom = query.view()
    local length = (group.side == "left" or group.side == "right") and bottom - top or right - left
    local per_rank = math.min(group.count, length // RANK_SPACING)
    return beyond_side(group.side, (index % per_rank + 0.5) / per_rank, margin + index // per_rank * RANK_SPACING)
  end,
  cluster = function(group, index, margin)
    local x, y = beyond_side(group.side, group.along, margin + 6 * math.sqrt(group.count))
    return places.ahead(x, y, index * 137.5, 6 * math.sqrt(index)) -- as the seeds of a sunflower
  end,
}

---A member whose place in the formation is blocked comes in somewhere else.
---@param stream userdata
---@param mix Mix
---@param options { count: integer, formation?: string, side?: string, health_factor?: number }
---@return integer[] handles
function spawner.group(stream, mix, options)
  if not may_spawn(options.count) then return {} end
  local formation = FORMATIONS[options.formation]
  local group = { count = options.count, side = options.side }
  if formation then
    group.side = group.side or SIDES[math.floor(chance.between(stream, 1, 5))]
    group.along = chance.between(stream, 0.1, 0.9)
  end

  local handles = {}
  for index = 0, options.count - 1 do
    local choice = chance.pick(stream, mix)
    if not choice then break end
    local radius = choice.kind.definition.radius
    local x, y
    if formation then
      x, y = formation(group, index, 2 * radius + 8)
    end
    if not (x and enemies.is_good_place(x, y, radius)) then
      x, y = enemies.find_place(stream, group.side, radius)
    end
    handles[#handles + 1] = x and spawner.at(choice.kind, x, y, options.health_factor)
  end
  return handles
end

---One that would stand in a wall comes in from off screen instead; under gravity, the core lifts it out.
---@param stream userdata
---@param definition Definition
---@param x number
---@param y number
---@return number? x
---@return number y
local function place_for(stream, definition, x, y)
  local needs_room = not (definition.ghost or definition.rank == "scenery" or state.stage.side_view)
  if not needs_room or query.is_reachable(x, y) then return x, y end
  return enemies.find_place(stream, nil, definition.radius)
end

---Spawns in plain sight, round a place.
---@param stream userdata
---@param mix Mix
---@param options { count: integer, x: number, y: number, radius: number, health_factor?: number }
---@return integer[] handles
function spawner.circle(stream, mix, options)
  if not may_spawn(options.count) then return {} end
  local handles = {}
  for index = 0, options.count - 1 do
    local choice = chance.pick(stream, mix)
    if not choice then break end
    local angle = 360 * index / options.count
    local x, y = place_for(stream, choice.kind.definition, places.ahead(options.x, options.y, angle, options.radius))
    handles[#handles + 1] = x and spawner.at(choice.kind, x, y, options.health_factor)
  end
  return handles
end

---@return Actor[]
function spawner.living_elites()
  elites = tables.filter(elites, function(actor) return query.enemy(actor.handle) ~= nil end)
  return elites
end

return spawner
