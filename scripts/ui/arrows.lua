-- Where the map's places are on the screen, and arrows at its edge to those that are not.

local app = require "ui.app"
local draw = require "native.draw"
local paint = require "ui.paint"
local query = require "native.query"

local arrows = {
  ---The corner at the top right that they keep out of.
  kept_clear = { left = app.WIDTH, bottom = 0 },
}

local EDGE = { left = 14, right = app.WIDTH - 14, top = 62, bottom = app.HEIGHT - 44 }

---Where a place in the world is on the screen.
---@param x number
---@param y number
---@return number x
---@return number y
function arrows.on_screen(x, y)
  local left, top, right, bottom = query.view()
  local scale = math.min(app.WIDTH // (right - left), app.HEIGHT // (bottom - top))
  return app.WIDTH / 2 + (x // 1 - (left + right) / 2) * scale, app.HEIGHT / 2 + (y // 1 - (top + bottom) / 2) * scale
end

---Draws an arrow at the edge of the screen, fainter for something farther away. Nothing for a place in sight.
---@param place { x: number, y: number }
---@param color integer
---@param clip? integer shown beside the arrow
---@param is_bold? boolean larger, and never fainter
function arrows.point_to(place, color, clip, is_bold)
  local x, y = arrows.on_screen(place.x, place.y)
  if x >= 0 and x <= app.WIDTH and y >= 0 and y <= app.HEIGHT then return end
  local edge_x, edge_y = math.min(math.max(x, EDGE.left), EDGE.right), math.min(math.max(y, EDGE.top), EDGE.bottom)
  if edge_x > arrows.kept_clear.left then edge_y = math.max(edge_y, arrows.kept_clear.bottom) end
  local distance = math.sqrt((x - edge_x) * (x - edge_x) + (y - edge_y) * (y - edge_y))
  local opacity = is_bold and 1 or math.max(1.1 - distance / 700, 0.45)
  local toward_x, toward_y, throb = (x - edge_x) / distance, (y - edge_y) / distance, 3 * paint.pulse(2)

  local arrow = { angle = math.deg(math.atan(toward_y, toward_x)), tint = paint.faded(color, opacity) }
  arrow.scale = is_bold and 2 or 1.5
  draw.sprite(paint.ui "arrow", edge_x + toward_x * throb, edge_y + toward_y * throb, arrow)
  if clip then
    draw.sprite(clip, edge_x - toward_x * 18, edge_y - toward_y * 18, { tint = paint.faded(paint.WHITE, opacity) })
  end
end

return arrows
