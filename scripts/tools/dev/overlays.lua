-- Which of the designer's overlays are shown, and where each is drawn.

local app = require "ui.app"
local chart = require "tools.dev.chart"
local gauges = require "tools.dev.gauges"
local inspect = require "native.inspect"
local inspector = require "tools.dev.inspector"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local tables = require "core.tables"

local overlays = {
  ---@type table<string, boolean>
  is_shown = {},
  ---In the order in which they are drawn. One with `rows` is a table, in a column on the right.
  ---@type { name: string, key: string, draw?: function, rows?: fun(): PanelRow[] }[]
  ALL = {
    { name = "boxes", key = "F2", draw = inspect.draw_outlines },
    { name = "inspector", key = "F3", draw = inspector.draw },
    { name = "damage", key = "F4", rows = gauges.damage },
    { name = "timeline", key = "F5", draw = chart.draw },
    { name = "frames", key = "F6", rows = gauges.frames },
    { name = "pools", key = "F7", rows = gauges.pools },
  },
}

local COLUMN_WIDTH, COLUMN_TOP, COLUMN_BOTTOM, GAP = 184, 48, 302, 3

---@return string[]
function overlays.names()
  return tables.map(overlays.ALL, function(overlay) return overlay.name end)
end

---@param name any
---@return boolean is_shown
function overlays.toggle(name)
  if not tables.index_of(overlays.names(), name) then
    error("the overlays are " .. table.concat(overlays.names(), ", "), 0)
  end
  overlays.is_shown[name] = not overlays.is_shown[name]
  return overlays.is_shown[name]
end

---@param first_rows? PanelRow[] a table that stands above the others
function overlays.draw(first_rows)
  local tables_to_draw = { first_rows }
  for _, overlay in ipairs(overlays.ALL) do
    if overlays.is_shown[overlay.name] and overlay.draw then overlay.draw() end
    if overlays.is_shown[overlay.name] and overlay.rows then table.insert(tables_to_draw, overlay.rows()) end
  end

  local right, y, widest = app.WIDTH - GAP, COLUMN_TOP, 0
  for _, rows in ipairs(tables_to_draw) do
    if y > COLUMN_TOP and y + (#rows + 1) * panel.ROW > COLUMN_BOTTOM then
      right, y, widest = right - widest - GAP, COLUMN_TOP, 0
    end
    local width = rows == first_rows and COLUMN_WIDTH + 24 or COLUMN_WIDTH
    y = y + GAP + panel.draw(paint.box(right - width, y, width, COLUMN_BOTTOM - y), rows)
    widest = math.max(widest, width)
  end
end

return overlays
