-- Someone who presses things at random. Every event passes through SDL. So that they get somewhere, they favour the
-- widgets that they have pressed least.

local app = require "ui.app"
local device = require "native.test"
local random = require "native.random"
local screens = require "ui.screens"
local tables = require "core.tables"
local ui = require "ui.main"

local Monkey = {}
Monkey.__index = Monkey

local MENU_KEYS = { "Up", "Down", "Left", "Right", "Return", "Return", "Space", "Escape", "Backspace", "P" }
local TOOL_KEYS = { "`", "`", "R", "K", "L", ",", ".", "-", "=", "[", "]", "Tab", "F1", "F2", "F3", "F4", "F5", "F6" }
local WALKING_KEYS = { "W", "A", "S", "D", "Left", "Right" }
local CREDITS_CODE = { "Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right" }
local BUTTONS = { "a", "a", "b", "x", "y", "start", "back", "dpup", "dpdown", "dpleft", "dpright", "leftshoulder" }
local AXES = { "leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger" }
local TEXTS =
  { "a", " ", "(", '"', "%", "1e9", "help", "give ", "spawn ", "rewind", "run.", "한글", "😀", "\xED\x95" }
local LAST_SCANCODE, LEFT_BUTTON, RIGHT_BUTTON = 290, 1, 3
local PATIENCE = 30 -- gestures on one screen, after which leaving it is tried more often

function Monkey.new(seed, name)
  local monkey = { stream = random.stream(seed, name), gestures = {}, presses = {}, events = 0, frames = 0 }
  return setmetatable(monkey, Monkey)
end

function Monkey:between(least, most) return least + random.draw(self.stream, most - least + 1) - 1 end

function Monkey:one_of(list) return list[self:between(1, #list)] end

function Monkey:wait(frames)
  for _ = 1, frames do
    for event in device.poll do
      self.events = self.events + 1
      ui.input(event)
    end
    ui.update()
    self.frames = self.frames + 1
  end
end

---No frame at all may come between two events.
function Monkey:tap(key, frames)
  device.key(key, true)
  self:wait(frames or self:between(0, 2))
  device.key(key, false)
end

function Monkey:click(x, y, button)
  device.mouse(x, y)
  device.mouse(x, y, button, true)
  self:wait(self:between(0, 2))
  device.mouse(x, y, button, false)
end

function Monkey:anywhere() return self:between(-40, app.WIDTH + 40), self:between(-40, app.HEIGHT + 40) end

function Monkey:set_plugged(is_plugged)
  if is_plugged ~= (self.is_plugged or false) then device.plug(is_plugged) end
  self.is_plugged = is_plugged
end

function Monkey:name_of(widget) return self.screen_name .. " " .. widget.id end

local gestures = {}

function gestures.explore(monkey)
  local least, fewest = nil, math.huge
  for _, widget in ipairs((screens.widgets_of(screens.top()))) do
    local count = (monkey.presses[monkey:name_of(widget)] or 0) + random.draw(monkey.stream)
    if count < fewest and not widget.is_hidden then
      least, fewest = widget, count
    end
  end
  if not least then return gestures.walk(monkey) end
  monkey.presses[monkey:name_of(least)] = fewest // 1 + 1
  local x, y = least.x + random.draw(monkey.stream) * (least.width - 1), least.y + least.height / 2
  monkey:click(math.ceil(x), math.floor(y), LEFT_BUTTON)
end

function gestures.walk(monkey)
  local actions = app.registry():list "action"
  local held = monkey:one_of(WALKING_KEYS)
  device.key(held, true)
  for _ = 1, screens.top().name == "night" and 4 or 1 do
    if actions[1] then monkey:tap(monkey:one_of(actions).key) end
    monkey:wait(monkey:between(1, 30))
  end
  device.key(held, false)
end

function gestures.menu_key(monkey) monkey:tap(monkey:one_of(MENU_KEYS)) end

function gestures.tool_key(monkey) monkey:tap(monkey:one_of(TOOL_KEYS)) end

function gestures.any_key(monkey)
  device.key(device.key_name(monkey:between(0, LAST_SCANCODE)), monkey:between(1, 3) > 1)
end

function gestures.code(monkey)
  for _, key in ipairs(screens.top().name == "title" and CREDITS_CODE or {}) do
    monkey:tap(key, 1)
  end
end

function gestures.button(monkey)
  local button = monkey:one_of(BUTTONS)
  monkey:set_plugged(true)
  for _, is_down in ipairs { true, false } do
    device.button(button, is_down)
    monkey:wait(1)
  end
end

function gestures.stick(monkey)
  local axis = monkey:one_of(AXES)
  monkey:set_plugged(true)
  device.axis(axis, monkey:between(-10, 10) / 10)
  monkey:wait(monkey:between(1, 30))
  device.axis(axis, 0)
end

function gestures.unplug(monkey) monkey:set_plugged(false) end

function gestures.click(monkey)
  local x, y = monkey:anywhere()
  monkey:click(x, y, monkey:one_of { LEFT_BUTTON, LEFT_BUTTON, 2, RIGHT_BUTTON })
end

function gestures.drag(monkey)
  local x, y = monkey:anywhere()
  device.mouse(x, y, LEFT_BUTTON, true)
  for _ = 1, monkey:between(1, 4) do
    x, y = monkey:anywhere()
    device.mouse(x, y)
    monkey:wait(monkey:between(0, 3))
  end
  device.mouse(x, y, LEFT_BUTTON, false)
end

function gestures.wheel(monkey) device.wheel(monkey:between(-3, 3)) end

function gestures.text(monkey) device.type(monkey:one_of(TEXTS)) end

function gestures.focus(monkey) device.focus(monkey:between(0, 1) == 1) end

function gestures.resize(monkey)
  device.resize(monkey:between(1, 1400), monkey:between(1, 800))
  monkey:wait(1)
  device.present()
end

local WEIGHTS = {
  explore = 16,
  walk = 3,
  menu_key = 8,
  tool_key = 3,
  any_key = 2,
  code = 1,
  button = 4,
  stick = 1,
  unplug = 1,
  click = 2,
  drag = 1,
  wheel = 2,
  text = 3,
  focus = 1,
  resize = 1,
}

local DECK = {}
for _, name in ipairs(tables.keys(WEIGHTS)) do
  for _ = 1, WEIGHTS[name] do
    table.insert(DECK, gestures[name])
  end
end

---Does one thing, and looks at what it has led to.
function Monkey:act(screen_name)
  self.gestures[screen_name] = (self.gestures[screen_name] or 0) + 1
  self.stay, self.screen_name = screen_name == self.screen_name and self.stay + 1 or 0, screen_name
  if self.stay > PATIENCE and self:between(1, 4) == 1 then
    self:tap "Escape"
  else
    self:one_of(DECK)(self)
  end
  self:wait(self:between(0, 3))
  ui.draw()
end

return Monkey
