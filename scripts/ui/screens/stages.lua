-- Choosing where to go, on the village map. Stages that have no place on it are listed at its side.

local app = require "ui.app"
local draw = require "native.draw"
local night = require "ui.screens.night"
local paint = require "ui.paint"
local profile = require "rules.profile"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local stages = {}

local PANEL = paint.box(110, 250, 420, 96)
local LIST = paint.box(12, 56, 132, 186)
local PLATE_WIDTH, PLATE_BELOW_PIN = 168, 24

---@param stage Definition
---@return boolean
local function is_open(stage) return profile.is_unlocked(app.progress.profile, stage) end

---@return Definition[]
local function shown_stages()
  return tables.filter(app.registry():list "stage", function(stage) return not stage.hidden or is_open(stage) end)
end

---@param stage Definition
local function draw_details(stage)
  paint.frame("panel", PANEL)
  local x, y = PANEL.x + 28, PANEL.y + 17
  text.line(text.pick(stage.name), x, y, { font = "bold", color = paint.GOLD, width = 220 })
  local right = PANEL.x + PANEL.width - 28
  text.line(text.of "stages.difficulty", right - 84, y + 1, { font = "small", color = paint.DIM, align = "right" })
  for level = 1, 5 do
    draw.sprite(
      paint.ui "skull",
      right - 88 + level * 16,
      y + 8,
      { tint = (level > stage.difficulty or stage.peaceful) and 0xFF4A3860 or nil }
    )
  end
  local words = text.pick(is_open(stage) and stage.text or not is_open(stage) and stage.unlock.text or nil)
  text.paragraph(
    words,
    paint.box(x, y + 22, PANEL.width - 56, 40),
    { color = is_open(stage) and paint.CREAM or 0xFFFF9578 }
  )
end

---@param stage Definition
local function draw_pin(stage)
  if is_open(stage) then return end
  for puff = -2, 2 do
    local drift = 4 * math.sin(app.seconds() + puff)
    draw.sprite(paint.ui "mist", stage.pin.x + puff * 20 + drift, stage.pin.y + puff % 2 * 26 - 18, { scale = 2 })
  end
  draw.sprite(paint.ui "lock", stage.pin.x, stage.pin.y, { scale = 2 })
end

---@param stage Definition
---@param character string
---@return Widget
local function plate_for(stage, character)
  local pin = stage.pin or { x = 0, y = 0 }
  local box = paint.box(pin.x - PLATE_WIDTH / 2, pin.y + PLATE_BELOW_PIN, PLATE_WIDTH, widgets.BUTTON_HEIGHT)
  return widgets.button(stage.id, box, {
    label = text.pick(stage.name),
    is_disabled = not is_open(stage),
    press = function() night.begin(character, stage.id) end,
  })
end

---@param character string
---@return Screen
function stages.new(character)
  return {
    name = "stages",
    back = screens.pop,
    widgets = function(screen)
      local pinned, listed = {}, {}
      for _, stage in ipairs(shown_stages()) do
        table.insert(stage.pin and pinned or listed, plate_for(stage, character))
      end
      tables.append(pinned, widgets.list(screen, LIST, 26, listed))
      return tables.append(pinned, { widgets.back_button(screen) })
    end,
    draw = function(screen)
      paint.menu_backdrop()
      paint.backdrop "map"
      for _, stage in ipairs(shown_stages()) do
        if stage.pin then draw_pin(stage) end
      end
      paint.heading(text.of "stages.title", 6)
      screen.shown = app.registry():get("stage", screen.focus) and screen.focus or screen.shown
      local stage = app.registry():get("stage", screen.shown)
      if stage then draw_details(stage) end
    end,
  }
end

return stages
