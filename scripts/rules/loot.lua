-- Drops pickups, and does what they do when they are collected.

local chance = require "rules.chance"
local feedback = require "rules.feedback"
local kinds = require "rules.kinds"
local native = require "native.pickups"
local places = require "rules.places"
local player = require "rules.player"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local loot = {}

local SCALE = { 0, 2, 4, 7, 9, 12 } -- semitones
local CLIMB_GAP_TICKS = 30
local SCATTER = 9

local climbed, last_climb = 0, 0

---Marked pickups, by handle.
---@type table<integer, { x: number, y: number, id: string }>
local marked = {}

---Something dropped over a wall, by a ghost say, lands on the first ground toward the player.
---@param x number
---@param y number
---@return number x
---@return number y
local function on_open_ground(x, y)
  local player_x, player_y = query.player()
  for sixteenths = 0, 16 do
    local try_x, try_y = x + (player_x - x) * sixteenths / 16, y + (player_y - y) * sixteenths / 16
    if query.is_reachable(try_x, try_y) then return try_x, try_y end
  end
  return x, y
end

---@param id string
---@param x number
---@param y number
---@param value? number
function loot.drop(id, x, y, value)
  local kind = kinds.pickups:get("pickup", id)
  if not kind then return end
  x, y = on_open_ground(x, y)
  local handle = native.drop(kind.number, x, y, value or kind.definition.value)
  if handle and kind.definition.marked then marked[handle] = { x = x, y = y, id = id } end
end

---@param drops { pickup: string, chance: number, value?: number }[]
---@param x number
---@param y number
function loot.roll(drops, x, y)
  local stream = state.stream "drops"
  for _, drop in ipairs(drops) do
    if drop.chance >= 1 or chance.roll(stream, drop.chance * player.values.luck) then
      local drop_x, drop_y = places.ahead(x, y, chance.between(stream, 0, 360), SCATTER)
      loot.drop(drop.pickup, drop_x, drop_y, drop.value)
    end
  end
end

---@param kind KindEntry
---@param value? number
function loot.collect(kind, value)
  local definition = kind.definition
  if definition.climbs then
    climbed = state.tick - last_climb < CLIMB_GAP_TICKS and math.min(climbed + 1 / 3, #SCALE) or 1
    last_climb = state.tick
  end
  feedback.sound(definition.sound, definition.climbs and SCALE[math.max(math.floor(climbed), 1)] or nil)
  tasks.start(kind.owner, definition.on_collect, state.objects.Player(player), value or definition.value)
end

---@param handle integer
---@param kind integer
---@param value number
function loot.on_pickup(handle, kind, value)
  marked[handle] = nil
  if not state.outcome then loot.collect(kinds.pickups:numbered(kind), value) end
end

---Takes away all but the kinds that merge, which carry experience.
function loot.leave_behind()
  for _, pickup in ipairs(native.list()) do
    if not kinds.pickups:numbered(pickup.kind).definition.merges then
      native.remove(pickup.handle)
      marked[pickup.handle] = nil
    end
  end
end

---Moves every pickup to near a place.
---@param x number
---@param y number
function loot.gather_round(x, y)
  for index, pickup in ipairs(native.list()) do
    local angle, distance = index * 137.5, 30 + 2 * math.sqrt(index) -- as the seeds of a sunflower
    local place = marked[pickup.handle] or {}
    place.x, place.y = on_open_ground(places.ahead(x, y, angle, distance))
    native.place(index - 1, place.x, place.y)
  end
end

---@return { x: number, y: number, id: string }[]
function loot.marked()
  return tables.map(tables.keys(marked), function(handle) return marked[handle] end)
end

---@return table[] pickups as plain data
function loot.describe()
  return tables.map(native.list(), function(pickup)
    local definition = kinds.pickups:numbered(pickup.kind).definition
    return { id = definition.id, x = pickup.x, y = pickup.y, value = pickup.value }
  end)
end

return loot
