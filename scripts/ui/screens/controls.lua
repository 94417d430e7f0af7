-- Rebinding keys and controller buttons.

local app = require "ui.app"
local input = require "ui.input"
local paint = require "ui.paint"
local preferences = require "ui.preferences"
local screens = require "ui.screens"
local sound = require "ui.sound"
local text = require "ui.text"
local widgets = require "ui.widgets"

local controls = {}

local TOP, PITCH = 84, 27
local COLUMNS = { key = 262, button = 386 }
local WIDTH = 116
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
---@return Widget[]
local function list_widgets(screen)
  local list = {}
  for row, action in ipairs(input.ACTIONS) do
    for _, type in ipairs { "key", "button" } do
      local id = type .. " " .. action
      local is_listening = screen.listening and screen.listening.id == id
      list[#list + 1] =
        widgets.button(id, paint.box(COLUMNS[type], TOP + (row - 1) * PITCH, WIDTH, widgets.BUTTON_HEIGHT), {
          label = is_listening and text.of("controls.press." .. type) or input.label(type, action),
          press = function() listen(screen, type, action) end,
        })
    end
  end

  local function reset()
    preferences.set("key", {})
    preferences.set("button", {})
  end
  local reset_box = paint.box(COLUMNS.key, TOP + #input.ACTIONS * PITCH + 4, 240, widgets.BUTTON_HEIGHT)
  list[#list + 1] = widgets.button("controls.reset", reset_box, { press = reset })
  list[#list + 1] = widgets.back_button(screen)
  return list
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
      for type, x in pairs(COLUMNS) do
        text.line(text.of("controls." .. type), x + WIDTH / 2, TOP - 20, { align = "center", color = paint.DIM })
      end
      for row, action in ipairs(input.ACTIONS) do
        text.line(text.of("action." .. action), 140, TOP + 4 + (row - 1) * PITCH, { font = "bold", width = 116 })
      end
      text.line(text.of "controls.fixed", app.WIDTH / 2, 308, { font = "small", align = "center", color = paint.DIM })
    end,
  }
end

return controls
