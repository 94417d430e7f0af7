-- The yin-yang gauge and resonance, the colour that an extreme gives the screen, and a capture's progress.

local inn = require "inn"

local GAUGE = { x = 8, y = 52, width = 116, height = 12 }
local COLORS = { yang = "#E43B44", yin = "#0099DB" }
local BANDS, BAND_DEPTH = 5, 7

---@param canvas Canvas
---@param color string
---@param strength number
local function tinge(canvas, color, strength)
  local wash, band = ("%s%02X"):format(color, 34 * strength // 1), ("%s%02X"):format(color, 26 * strength // 1)
  canvas:rect { x = 0, y = 0, width = 640, height = 360, color = wash }
  for depth = BAND_DEPTH, BANDS * BAND_DEPTH, BAND_DEPTH do
    canvas:rect { x = 0, y = 360 - depth, width = 640, height = depth, color = band }
    canvas:rect { x = 0, y = 46, width = depth, height = 314 - depth, color = band }
    canvas:rect { x = 640 - depth, y = 46, width = depth, height = 314 - depth, color = band }
  end
end

---@param canvas Canvas
---@param gauge table
local function draw_gauge(canvas, gauge)
  local middle, reach = GAUGE.x + GAUGE.width / 2, (GAUGE.width / 2 - 3) * gauge.value / 100
  local color = gauge.value > 0 and COLORS.yang or COLORS.yin
  canvas:bar { x = GAUGE.x, y = GAUGE.y, width = GAUGE.width, height = GAUGE.height, share = 0 }
  canvas:rect { x = middle + math.min(reach, 0), y = GAUGE.y + 3, width = math.abs(reach), height = 6, color = color }
  canvas:sprite {
    sprite = "ui/taegeuk",
    x = middle + reach * 0.85,
    y = GAUGE.y + 6,
    angle = gauge.extreme and canvas.time * 360 % 360 or 0,
  }

  local y = GAUGE.y + 14
  canvas:text {
    text = { en = "Yin", ko = "음" },
    x = GAUGE.x,
    y = y,
    font = "small",
    color = "#2CE8F5",
    outline = inn.INK,
  }
  local yang = { en = "Yang", ko = "양" }
  canvas:text {
    text = yang,
    x = GAUGE.x + GAUGE.width,
    y = y,
    font = "small",
    align = "right",
    color = inn.RED,
    outline = inn.INK,
  }
end

---@param canvas Canvas
---@param share number
local function draw_resonance(canvas, share)
  canvas:bar { x = 22, y = 84, width = 102, height = 12, share = share, color = share < 1 and "#B55088" or inn.GOLD }
  canvas:sprite { sprite = "ui/resonance", x = 16, y = 90 }
  if share < 1 then return end
  local words, values = { en = "[{key}] Resonate!", ko = "[{key}] 공명!" }, { key = canvas:binding "resonate" }
  canvas:text { text = words, values = values, x = 8, y = 99, font = "bold", color = inn.GOLD, outline = inn.INK }
end

return hud {
  draw = function(canvas, view)
    local told = view.published
    if told.gauge and told.gauge.extreme then
      tinge(canvas, COLORS[told.gauge.extreme], math.min(told.gauge.left, 1))
    end
    if told.gauge then draw_gauge(canvas, told.gauge) end
    if told.resonance then draw_resonance(canvas, told.resonance) end
    if told.capturing then
      local place = canvas:to_screen(told.capturing)
      canvas:bar {
        x = place.x - 22,
        y = place.y - 40,
        width = 44,
        height = 10,
        share = told.capturing.share,
        color = "#2CE8F5",
      }
    end
    if told.floor then
      local words = { en = "Floor {count} of 5", ko = "저승 {count}층" }
      canvas:text { text = words, values = { count = told.floor }, x = 132, y = 50, font = "bold", outline = inn.INK }
    end
  end,
}
