-- The game's credits, which roll by themselves. Up and down move them, and they can be left at any time.

local app = require "ui.app"
local paint = require "ui.paint"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local credits = {}

local TOP, BOTTOM, WIDTH = 52, 316, 440
local LINE, GAP, FADE = 17, 18, 30
local PIXELS_PER_FRAME = 0.4
local NUDGES = { up = -34, down = 34, wheel_up = -34, wheel_down = 34 }

---@return { words: string, y: number, is_heading?: boolean }[] lines
---@return number height
local function lay_out()
  local lines, y = {}, 0
  local function add(words, is_heading)
    for _, line in ipairs(text.wrap(words, is_heading and "bold" or "body", WIDTH)) do
      table.insert(lines, { words = line, y = y, is_heading = is_heading })
      y = y + LINE
    end
  end

  for _, credit in ipairs(app.game().credits) do
    if credit.heading then add(text.pick(credit.heading), true) end
    add(text.pick(credit.text))
    y = y + GAP
  end
  return lines, y
end

---They stop with their last lines in the middle.
---@param screen Screen
---@param pixels number
local function roll(screen, pixels)
  local _, height = lay_out()
  screen.rolled = math.max(math.min(screen.rolled + pixels, height), 0)
end

---@param screen Screen
local function draw_lines(screen)
  for _, line in ipairs((lay_out())) do
    local y = (TOP + BOTTOM) // 2 + GAP + line.y - screen.rolled // 1
    local opacity = math.min(y - TOP, BOTTOM - LINE - y) / FADE
    local color = paint.faded(line.is_heading and paint.GOLD or paint.CREAM, opacity)
    local style = { font = line.is_heading and "bold" or "body", align = "center", color = color }
    if opacity > 0 then text.line(line.words, app.WIDTH / 2, y, style) end
  end
end

---@param on_done? function instead of closing
---@param picture? string behind them
---@param title? table<string, string> the game's name unless given
---@return Screen
function credits.new(on_done, picture, title)
  return {
    name = "credits",
    is_lively = true,
    rolled = 0,
    deaf_frames = 30,
    back = on_done or screens.pop,
    act = function(screen, action)
      if NUDGES[action] then roll(screen, NUDGES[action]) end
      return NUDGES[action] ~= nil
    end,
    update = function(screen) roll(screen, PIXELS_PER_FRAME) end,
    widgets = function(screen)
      local button = widgets.back_button(screen)
      return { on_done and widgets.button("pause.continue", tables.merged(button, { width = 100 }), button) or button }
    end,
    draw = function(screen)
      paint.fill_screen(picture or app.game().pictures.title_night)
      paint.veil(0.72)
      paint.heading(text.pick(title or app.game().name), 10)
      draw_lines(screen)
    end,
  }
end

return credits
