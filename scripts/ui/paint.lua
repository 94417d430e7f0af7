-- The look of the interface: its colours, frames, bars and headings.

local app = require "ui.app"
local draw = require "native.draw"
local text = require "ui.text"

local paint = {
  NIGHT = 0xFF1A0F28,
  INK = 0xFF2D1B3D,
  FADED_INK = 0xFF6E5A6B,
  CREAM = 0xFFFFF4D6,
  DIM = 0xFFA394B3,
  GOLD = 0xFFFFD700,
  BLOOD = 0xFFC21E2B,
  LEAF = 0xFF2A6B36,
  MINT = 0xFFB4D96C,
  SKY = 0xFF74D0F1,
  WITCH = 0xFFFF6BD6,
  WHITE = 0xFFFFFFFF,
  SILHOUETTE = 0xFF0D0716,
}

local BAR_INSET = 3

---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
function paint.box(x, y, width, height) return { x = x, y = y, width = width, height = height } end

---@param color integer
---@param opacity number
---@return integer
function paint.faded(color, opacity)
  return math.floor((color >> 24) * math.min(math.max(opacity, 0), 1)) << 24 | color & 0xFFFFFF
end

---Quick at first and slow to settle.
---@param share number
---@return number from 0 to 1
function paint.ease(share)
  local left = 1 - math.min(math.max(share, 0), 1)
  return 1 - left * left * left
end

---@param per_second number
---@return number from 0 to 1 and back
function paint.pulse(per_second) return 0.5 + 0.5 * math.sin(app.seconds() * per_second * 2 * math.pi) end

---A sprite by its full name, as definitions hold it.
---@param id? string
---@param tags? string
---@return integer clip
function paint.clip(id, tags) return app.registry() and app.registry().assets:clip(id, tags) or 0 end

local found = setmetatable({}, { __mode = "k" })

---One of the interface's own sprites, which a game may replace.
---@param name string
---@return integer clip
function paint.ui(name)
  local registry = app.registry()
  if not registry then return 0 end
  found[registry] = found[registry] or {}
  local clips = found[registry]
  clips[name] = clips[name] or paint.clip(registry.assets:find("sprite", "ui/" .. name, app.game().scope))
  return clips[name]
end

---@param name string
---@param box Box
---@param tint? integer
function paint.frame(name, box, tint) draw.frame(paint.ui(name), box.x, box.y, box.width, box.height, tint) end

---@param opacity number
---@param color? integer
function paint.veil(opacity, color)
  local tint = paint.faded(color or paint.NIGHT, opacity)
  draw.rect(0, 0, app.WIDTH, app.HEIGHT, tint)
end

---@param sprite? string
---@param opacity? number
function paint.fill_screen(sprite, opacity)
  local clip = paint.clip(sprite)
  local width = draw.measure_sprite(clip)
  if width == 0 then return end
  local options = { scale = app.WIDTH / width, time = app.seconds(), tint = paint.faded(paint.WHITE, opacity or 1) }
  draw.sprite(clip, app.WIDTH / 2, app.HEIGHT / 2, options)
end

---Fills the screen with one of the game's pictures.
---@param name string
---@param opacity? number
function paint.backdrop(name, opacity) paint.fill_screen(app.game().pictures[name], opacity) end

---The night scene, dimmed, for menus that have no picture of their own.
function paint.menu_backdrop()
  paint.backdrop "title_night"
  paint.veil(0.6)
end

---Draws an icon no larger than a size, whatever size it was made.
---@param id? string
---@param x number its middle
---@param y number
---@param size number
---@param tint? integer
function paint.icon(id, x, y, size, tint)
  local clip = paint.clip(id)
  local side = math.max(draw.measure_sprite(clip))
  if side == 0 then return end
  draw.sprite(clip, x, y, { scale = side <= size and size // side or size / side, tint = tint, time = app.seconds() })
end

---@param box Box
---@param share number
---@param color integer
function paint.bar(box, share, color)
  paint.frame("bar", box)
  local x, y, height = box.x + BAR_INSET, box.y + BAR_INSET, box.height - 2 * BAR_INSET
  local width = math.ceil((box.width - 2 * BAR_INSET) * math.min(math.max(share, 0), 1))
  draw.rect(x, y, width, height, color)
  draw.rect(x, y, width, 1, 0x70FFFFFF)
  draw.rect(x, y + height - height // 3, width, height // 3, 0x40200030)
end

---A row of marks for a level, from a left edge.
---@param x number
---@param y number their middle
---@param level integer
---@param most integer
function paint.pips(x, y, level, most)
  if most > 12 then return text.line(level .. " / " .. most, x, y - 7, { font = "small", color = paint.GOLD }) end
  for pip = 1, most do
    draw.sprite(paint.ui(pip <= level and "pip_full" or "pip_empty"), x + pip * 7 - 4, y)
  end
end

---A centred title between two ornaments.
---@param words string
---@param y number its top
---@param style? TextStyle
function paint.heading(words, y, style)
  style = style or { color = paint.CREAM, outline = paint.SILHOUETTE }
  local middle, room = app.WIDTH / 2, style.width or 480
  local title = { font = "title", align = "center", color = style.color, outline = style.outline, width = room }
  local width = text.line(words, middle, y - 8, title)
  draw.sprite(paint.ui "flourish", middle - width / 2 - 32, y + 17)
  draw.sprite(paint.ui "flourish", middle + width / 2 + 32, y + 17, { mirrored = true })
end

---A small picture with a number to its right, ending at a right edge.
---@param icon string
---@param value number
---@param right number
---@param y number the text's top
function paint.counter(icon, value, right, y)
  local width = text.line(text.count(value), right, y, { font = "bold", align = "right", outline = paint.SILHOUETTE })
  draw.sprite(paint.ui(icon), right - width - 11, y + 7)
end

return paint
