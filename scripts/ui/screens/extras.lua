-- The screens that packs have added to the title, or to the pause screen.

local paint = require "ui.paint"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local extras = {}

local LIST = paint.box(200, 56, 240, 264)

---@param place? "extras"|"pause"
---@return Screen
function extras.new(place)
  return {
    name = "extras",
    back = screens.pop,
    widgets = function(screen)
      local rows = tables.map(
        routes.listed_in(place or "extras"),
        function(entry) return widgets.button(entry.id, LIST, entry) end
      )
      return tables.append(widgets.list(screen, LIST, 26, rows), { widgets.back_button(screen) })
    end,
    draw = function()
      paint.menu_backdrop()
      paint.heading(text.of "title.extras", 6)
    end,
  }
end

return extras
