-- Ground that is not made of tiles: the map's `platform` objects, and those that scripts place.

local problems = require "core.problems"
local side_view = require "native.side_view"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local platforms = {}

local LIMIT = 128 -- as PLATFORM_LIMIT in sim/platforms.h
local PROPERTIES =
  { dx = "number", dy = "number", period = "number", phase = "number", solid = "boolean", sprite = "string" }

---@type table<integer, table> by the core's index
local placed = {}
---@type Owner?
local map_owner

---@param index integer
local function show(index)
  local platform = placed[index]
  side_view.set_platform(index, tables.merged(platform, { clip = state.registry.assets:clip(platform.sprite) }))
end

---@param options table
---@param owner Owner
---@return string? complaint
function platforms.add(options, owner)
  local moves = (options.dx or 0) ~= 0 or (options.dy or 0) ~= 0
  if moves and options.solid then return "cannot be both solid and moving" end
  if moves and (options.period or 0) <= 0 then return "moves, so it needs `period`" end
  if options.width <= 0 or options.height <= 0 then return "needs a width and a height" end

  local index = 0
  while placed[index] do
    index = index + 1
  end
  if index == LIMIT then return ("is one more than the %d that there can be"):format(LIMIT) end
  placed[index] = options
  show(index)
  tasks.on_finish(owner, function()
    placed[index] = nil
    side_view.set_platform(index, {})
  end)
end

---@param spot Spot
---@param owner Owner
---@return string? complaint
local function add_from_map(spot, owner)
  local options = { x = spot.x, y = spot.y, width = spot.width, height = spot.height }
  for name, wanted in pairs(PROPERTIES) do
    options[name] = spot.properties[name]
    if options[name] ~= nil and type(options[name]) ~= wanted then
      return ("needs a %s as `%s`"):format(wanted, name)
    end
  end
  local sprite = options.sprite
  options.sprite = sprite and state.registry.assets:find("sprite", sprite, state.stage.scope)
  if sprite and not options.sprite then return ("has the sprite %s, and there is none"):format(sprite) end
  return platforms.add(options, owner)
end

---Replaces those of the last map.
---@param spots Spot[]
---@param file string the map's, for messages
function platforms.take_map(spots, file)
  tasks.finish(map_owner)
  map_owner = tasks.owner("platforms", {}, state.root)
  for _, spot in ipairs(spots) do
    local complaint = add_from_map(spot, map_owner)
    local message = complaint and ("the platform at %.0f, %.0f %s"):format(spot.x, spot.y, complaint)
    if message then tasks.on_problem(problems.new(file, 0, message)) end
  end
  for index in tables.each(placed) do
    show(index)
  end
end

return platforms
