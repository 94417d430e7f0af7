-- Opens screens by name, so that a game may put its own in the place of Vesper's.

local app = require "ui.app"
local pack_code = require "ui.pack_code"
local screens = require "ui.screens"
local text = require "ui.text"

local routes = {}

---@class Route
---@field arguments any[] what Vesper's own screen takes
---@field data? table what a pack's screen finds in `menu.data`

---@param name string a module of ui/screens
---@param route? Route
---@return Screen
function routes.new(name, route)
  route = route or { arguments = {} }
  local function built_in() return require("ui.screens." .. name).new(table.unpack(route.arguments)) end
  local definition = app.registry():get("screen", app.game().screens[name])
  if not definition or pack_code.has_failed(definition) then return built_in() end
  return require("ui.screens.of_pack").new(definition, route.data, { name = name, built_in = built_in })
end

---@param name string
---@param route? Route
function routes.open(name, route) screens.push(routes.new(name, route)) end

---@param character string
function routes.open_stages(character)
  routes.open("stages", { arguments = { character }, data = { character = character } })
end

function routes.show_title() screens.reset(routes.new "title") end

---@param place "extras"|"pause"
---@return { id: string, label: string, press: function }[] entries for the packs' screens that are listed there
function routes.listed_in(place)
  local entries = {}
  for _, definition in ipairs(app.registry():list "screen") do
    if definition.listed == place and not pack_code.has_failed(definition) then
      table.insert(entries, {
        id = definition.id,
        label = text.pick(definition.name),
        press = function() screens.push(require("ui.screens.of_pack").new(definition)) end,
      })
    end
  end
  return entries
end

return routes
