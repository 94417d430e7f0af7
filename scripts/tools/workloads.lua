-- The benchmarks' scripts. This is the entry of a run state, like rules/main.lua, and drives the same core through the
-- same bindings. docs/performance.md describes the workloads.

local enemies = require "native.enemies"
local query = require "native.query"
local shots = require "native.shots"
local world = require "native.world"

local workloads = {}

local KIND = 0
local KILL, EXPIRE = 0, 2
local HEALTH, SHOT_TICKS = 20, 20
local CLUMP_RADIUS = 6
local DEGREES, atan = math.deg(1), math.atan
local SHOT = { radius = 3, speed = 180, damage = 1, pierce = 1, reports_end = true }

local seed, kills = 1, 0
local centre, spread = 0, 0
local player_x, player_y = 60, 0
local templates = {}

---A point in the unit disc, outside a hole of this squared radius. The generator is the baseline's own, so that both
---start alike.
---@param hole number
---@return number
---@return number
local function pick(hole)
  local state = seed
  while true do
    local first = state * 16807 % 2147483647
    state = first * 16807 % 2147483647
    local u, v = (first & 65535) / 32768 - 1.0, (state & 65535) / 32768 - 1.0
    local squared = u * u + v * v
    if squared >= hole and squared < 1.0 then
      seed = state
      return u, v
    end
  end
end

---@return integer? handle
local function spawn()
  local u, v = pick(0.5625)
  return enemies.spawn(KIND, centre + u * spread, centre + v * spread)
end

---@param ticks integer
local function fire(ticks)
  local x, y = pick(0.0)
  local u, v = pick(0.0625)
  shots.fire(templates[ticks], centre + x * spread, centre + y * spread, atan(v, u) * DEGREES)
end

---@param count integer
---@param is_clump? boolean they all begin in one cell
function workloads.start_horde(count, is_clump)
  spread = math.floor(10 * math.sqrt(count))
  centre = 12 * (spread // 12 + 8)
  world.open_ground(2 * centre, 2 * centre)
  enemies.define(KIND, { health = HEALTH, speed = 30, radius = 6, stays = true })
  for ticks = 1, SHOT_TICKS do
    SHOT.lifetime = ticks / 60
    templates[ticks] = shots.template(SHOT)
  end

  for index = 0, count - 1 do
    local handle = spawn() --[[@as integer]]
    if is_clump then
      local u, v = pick(0.0)
      enemies.place(handle, centre + CLUMP_RADIUS * u, centre + CLUMP_RADIUS * v)
    end
    enemies.set(handle, { health = 1 + index % HEALTH })
  end
  for index = 0, count // 10 - 1 do
    fire(1 + index % SHOT_TICKS)
  end
end

function workloads.tick_horde()
  player_x = player_x - player_y / 64
  player_y = player_y + player_x / 64
  world.place_player(centre + player_x, centre + player_y)

  local count = world.step(0, 0)
  for index = 0, count - 1 do
    local event = world.event(index)
    if event == EXPIRE then
      fire(SHOT_TICKS)
    elseif event == KILL then
      kills = kills + 1
      spawn()
    end
  end
  world.consume_events(count)
end

---@return integer kills
---@return number mean_spacing from each enemy to its nearest neighbour
function workloads.measure_horde()
  world.consume_events(world.step(0, 0))
  local handles, total = query.enemies_in { radius = 1e5 }, 0
  for _, handle in ipairs(handles) do
    local x, y = query.enemy(handle)
    local other_x, other_y = query.enemy(query.nearest(assert(x), y, 1e5, 2)[2] or handle)
    total = total + math.sqrt((other_x - x) * (other_x - x) + (other_y - y) * (other_y - y))
  end
  return kills, total / #handles
end

return workloads
