-- Rebinding keys and controller buttons.

local app = require "ui.app"
local input = require "ui.input"
local paint = require "ui.paint"
local preferences = require "ui.preferences"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local controls = {}

local LIST, PITCH = paint.box(262, 68, 240, 208), 26
local NAMES_LEFT, WIDTH = 140, 120
local LISTEN_FRAMES = 5 * 60

---@param screen Screen
local function stop_listening(screen)
  input.capture, screen.listening = nil, nil
end

---Anything but a press on the right device cancels, and so does waiting.
---@param screen Screen
---@param type "key"|"button"
---@param action string
local function listen(screen, type, action)
  screen.listening = { id = type .. " " .. action, ends = screen.age + LISTEN_FRAMES }
  function input.capture(pressed_type, name)
    stop_listening(screen)
    local is_bound = pressed_type == type and input.bind(type, action, name)
    sound.play(is_bound and "confirm" or "back")
    preferences.set(type, app.settings[type])
  end
end

---@param screen Screen
---@param type "key"|"button"
---@param action string
---@return Widget
local function binding_button(screen, type, action)
  local id = type .. " " .. action
  local is_listening = screen.listening and screen.listening.id == id
  return widgets.button(id, paint.box(0, 0, WIDTH, 0), {
    label = is_listening and text.of("controls.press." .. type) or input.label(type, action),
    press = function() listen(screen, type, action) end,
  })
end

---@param screen Screen
---@param action string
---@return table row its key, with its name before it and its button beside it
local function row_for(screen, action)
  local row, declared = binding_button(screen, "key", action), app.registry():get("action", action)
  local draw_key = row.draw
  row.beside = { binding_button(screen, "button", action) }
  function row.draw(widget, is_focused)
    draw_key(widget, is_focused)
    local name = declared and text.pick(declared.name) or text.of("action." .. action)
    text.line(name, NAMES_LEFT, widget.y + 4, { font = "bold", width = LIST.x - NAMES_LEFT - 6 })
  end
  return row
end

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  local function reset()
    preferences.set("key", {})
    preferences.set("button", {})
  end
  local rows = tables.map(input.all_actions(), function(action) return row_for(screen, action) end)
  local below = paint.box(LIST.x, LIST.y + math.min(#rows * PITCH, LIST.height) + 4, LIST.width, widgets.BUTTON_HEIGHT)
  local others = { widgets.button("controls.reset", below, { press = reset }), widgets.back_button(screen) }
  return tables.append(widgets.list(screen, LIST, PITCH, rows), others)
end

---@return Screen
function controls.new()
  return {
    name = "controls",
    back = screens.pop,
    widgets = list_widgets,
    update = function(screen)
      if screen.listening and screen.age > screen.listening.ends then stop_listening(screen) end
    end,
    draw = function()
      paint.menu_backdrop()
      paint.heading(text.of "settings.controls", 6)
      for column, type in ipairs { "key", "button" } do
        local x = LIST.x + (column - 0.5) * WIDTH
        text.line(text.of("controls." .. type), x, LIST.y - 20, { align = "center", color = paint.DIM })
      end
      text.line(text.of "controls.fixed", app.WIDTH / 2, 312, { font = "small", align = "center", color = paint.DIM })
    end,
  }
end

return controls
