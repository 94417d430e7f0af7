-- The stage's map and light. Darkness and placed lights belong to an owner, and go when it does.

local effects = require "native.effects"
local query = require "native.query"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local world = require "native.world"

local scenery = {}

local LIGHT_LIMIT = 32
local FADE_TICKS = 45
local BARE_GROUND = { 2560, 1440 }

---@type table[]
local objects = {}
---@type { ambient: integer }[]
local darknesses = {}
---@type table<integer, table>
local lights = {}
local dark_ambient, fade = 0, 0

---@param from integer
---@param to integer
---@param share number
---@return integer
local function blend(from, to, share)
  local color = 0
  for shift = 0, 24, 8 do
    local one, other = from >> shift & 0xFF, to >> shift & 0xFF
    color = color | math.floor(one + (other - one) * share) << shift
  end
  return color
end

local function show_light()
  local share = fade / FADE_TICKS
  effects.set_scenery { ambient = blend(state.stage.ambient, dark_ambient, share), lamps = 1 - share }
end

---A map that cannot be read has been reported; the run goes on over bare ground.
function scenery.load_map()
  local assets = state.registry.assets
  local found = world.load_map(assets:map(assets:path("map", state.map) and state.map or state.stage.map))
  if not found then world.open_ground(table.unpack(BARE_GROUND)) end
  objects = found or {}
  show_light()
end

---The player stays where they are, unless that is no longer open ground.
function scenery.reload_map()
  local x, y = query.player()
  scenery.load_map()
  if query.is_reachable(x, y) then world.place_player(x, y) end
end

scenery.reload_light = show_light

---@param wanted string
---@return table[]
function scenery.spots(wanted)
  return tables.map(objects, function(object) return object.type == wanted and tables.deep_copy(object) or nil end)
end

---An owner that ends with the running task's, or after a time.
---@param seconds? number
---@return Owner
function scenery.lasting(seconds)
  local owner = tasks.part_of(tasks.current_owner())
  if seconds then tasks.after(owner, seconds, function() tasks.finish(owner) end) end
  return owner
end

---@param options { ambient: integer, seconds?: number }
function scenery.darken(options)
  table.insert(darknesses, options)
  tasks.on_finish(scenery.lasting(options.seconds), function() tables.remove(darknesses, options) end)
end

---@param options { x: number, y: number, radius: number, color: integer, seconds?: number }
function scenery.light(options)
  for index = 0, LIGHT_LIMIT - 1 do
    if not lights[index] then
      lights[index] = options
      effects.set_light(index, options.x, options.y, options.radius, options.color)
      return tasks.on_finish(scenery.lasting(options.seconds), function()
        lights[index] = nil
        effects.set_light(index, 0, 0, 0, 0)
      end)
    end
  end
end

---@return { x: number, y: number, radius: number }[]
function scenery.refuges()
  return tables.map(tables.keys(lights), function(index)
    local light = lights[index]
    return light.refuge and { x = light.x, y = light.y, radius = light.radius } or nil
  end)
end

function scenery.step()
  local darkness = darknesses[#darknesses]
  local is_settled = fade == (darkness and FADE_TICKS or 0) and (not darkness or darkness.ambient == dark_ambient)
  if is_settled then return end
  dark_ambient = darkness and darkness.ambient or dark_ambient
  fade = math.min(fade + (darkness and 1 or -1), FADE_TICKS)
  show_light()
end

return scenery
