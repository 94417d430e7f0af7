-- The stage's map, its objects, and the camera's bounds, which belong to an owner and go when it does.

local events = require "rules.events"
local lighting = require "rules.lighting"
local platforms = require "rules.platforms"
local side_view = require "native.side_view"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local triggers = require "rules.triggers"
local world = require "native.world"

local scenery = {}

local BARE_GROUND = { width = 2560, height = 1440 }
local ENTRY_DEPTH = 40
local NONE = {}

---@type Spot[]
local objects = {}
---@type table<string, Spot[]>
local by_type = {}
---@type table[] the last one holds
local camera_bounds = {}

---@param wanted string
---@return Spot[] spots which the caller must not change
function scenery.of_type(wanted) return by_type[wanted] or NONE end

---@param map string its full id
---@return string file for messages
local function file_of(map)
  local file = map:gsub("^([^:]*):(.*)", "%1/assets/maps/%2.tmj")
  return (file:gsub("^/", ""))
end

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
  platforms.take_map(scenery.of_type "platform", file_of(map))
  triggers.take_map(scenery.of_type "trigger", is_reload == true)
  lighting.show()
  events.emit("map", {})
end

---@param old_stage Definition
---@param has_new_assets boolean
function scenery.reload(old_stage, has_new_assets)
  if has_new_assets or state.stage.map ~= old_stage.map then return scenery.load_map(true) end
  side_view.configure(state.stage.side_view or {})
  lighting.show()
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

local function tell_camera()
  local box = camera_bounds[#camera_bounds]
  if not box then return world.bound_camera() end
  world.bound_camera(box.x, box.y, box.x + box.width, box.y + box.height)
end

---@param options { x: number, y: number, width: number, height: number, seconds?: number }
function scenery.bound_camera(options)
  table.insert(camera_bounds, options)
  tell_camera()
  tasks.on_finish(tasks.lasting(options.seconds), function()
    tables.remove(camera_bounds, options)
    tell_camera()
  end)
end

return scenery
