-- The stage's map, light and camera. Darkness, placed lights and bounds belong to an owner, and go when it does.

local effects = require "native.effects"
local events = require "rules.events"
local platforms = require "rules.platforms"
local side_view = require "native.side_view"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local triggers = require "rules.triggers"
local world = require "native.world"

local scenery = {}

local LIGHT_LIMIT = 32
local FADE_TICKS = 45
local BARE_GROUND = { width = 2560, height = 1440 }
local ENTRY_DEPTH = 40
local NONE = {}

---@type Spot[]
local objects = {}
---@type table<string, Spot[]>
local by_type = {}
---@type table[] the last one holds
local camera_bounds = {}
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

---@param wanted string
---@return Spot[] spots which the caller must not change
function scenery.of_type(wanted) return by_type[wanted] or NONE end

---A map that cannot be read has been reported; the run goes on over bare ground.
---@param is_reload? boolean the player stays where they are, as far as there is room
function scenery.load_map(is_reload)
  local assets = state.registry.assets
  local map = assets:path("map", state.map) and state.map or state.stage.map
  side_view.configure(state.stage.side_view or {})
  local found = world.load_map(assets:map(map), is_reload)
  if not found then world.open_ground(BARE_GROUND.width, BARE_GROUND.height, is_reload) end

  objects, by_type, state.map_version = found or {}, {}, state.map_version + 1
  for _, object in ipairs(objects) do
    by_type[object.type] = by_type[object.type] or {}
    table.insert(by_type[object.type], object)
  end
  platforms.take_map(scenery.of_type "platform", (map:gsub("^([^:]*):(.*)", "%1/assets/maps/%2.tmj"):gsub("^/", "")))
  triggers.take_map(scenery.of_type "trigger", is_reload == true)
  show_light()
  events.emit("map", {})
end

---@param old_stage Definition
---@param has_new_assets boolean
function scenery.reload(old_stage, has_new_assets)
  if has_new_assets or state.stage.map ~= old_stage.map then return scenery.load_map(true) end
  side_view.configure(state.stage.side_view or {})
  show_light()
end

---Puts the player at the map's object of a name: at a point, or just inside the left of a rectangle.
---@param name string
---@return boolean is_found
function scenery.go_to(name)
  local spot = tables.find(objects, function(object) return object.name == name end)
  if not spot then return false end
  local down = state.stage.side_view and spot.height or spot.height / 2
  world.place_player(spot.x + math.min(spot.width / 2, ENTRY_DEPTH), spot.y + down)
  return true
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

local function tell_camera()
  local box = camera_bounds[#camera_bounds]
  if not box then return world.bound_camera() end
  world.bound_camera(box.x, box.y, box.x + box.width, box.y + box.height)
end

---@param options { x: number, y: number, width: number, height: number, seconds?: number }
function scenery.bound_camera(options)
  table.insert(camera_bounds, options)
  tell_camera()
  tasks.on_finish(scenery.lasting(options.seconds), function()
    tables.remove(camera_bounds, options)
    tell_camera()
  end)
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
