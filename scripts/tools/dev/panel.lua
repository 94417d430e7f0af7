-- The small tables in which the designer's overlays show their figures.

local draw = require "native.draw"
local paint = require "ui.paint"
local text = require "ui.text"

---@class PanelRow
---@field [integer] string a label, then figures that are set to the right
---@field color? integer
---@field share? number draws a bar behind it

local panel = { BACKING = 0xD80D0716, ROW = 12 }

local PADDING, FIGURE_WIDTH = 4, 52

---@param value number
---@return string digits no more than are worth reading
function panel.figure(value)
  if math.abs(value) == math.huge then return "endless" end
  if math.abs(value) >= 1000 then return ("%.0f"):format(value) end
  return ("%.4g"):format(value)
end

---@param box Box its height is the most that it may take
---@param rows PanelRow[] the first is its heading
---@return number height that it took
function panel.draw(box, rows)
  local shown = math.min(#rows, (box.height - 2 * PADDING) // panel.ROW)
  if shown < 1 then return 0 end
  local height, width = shown * panel.ROW + 2 * PADDING, box.width - 2 * PADDING
  draw.rect(box.x, box.y, box.width, height, panel.BACKING)

  for index = 1, shown do
    local row = index == shown and rows[index + 1] and { ("and %d more"):format(#rows - shown + 1) } or rows[index]
    local x, y = box.x + PADDING, box.y + PADDING + (index - 1) * panel.ROW
    local color, room = row.color or index == 1 and paint.GOLD or paint.CREAM, width
    if row.share then draw.rect(x, y + 1, math.ceil(width * math.min(row.share, 1)), panel.ROW - 1, 0x5074D0F1) end
    for column = #row, 2, -1 do
      local right = x + width - (#row - column) * FIGURE_WIDTH
      room = right
        - x
        - text.line(row[column], right, y - 1, { font = "small", color = color, align = "right" })
        - PADDING
    end
    text.line(row[1], x, y - 1, { font = "small", color = color, width = math.max(room, 12) })
  end
  return height
end

return panel
