-- Turns the devices' events into movement and menu actions. Keys are bound by physical position, and held keys are
-- tracked from events, so every layout and input method moves the player alike.

local app = require "ui.app"
local tables = require "core.tables"
local text = require "ui.text"
local window = require "native.window"

---@class InputEvent
---@field type "key"|"button"|"axis"|"mouse"|"pointer"|"wheel"|"unfocused"|"unplugged"|"quit"|"text"|"drop"
---@field name string of a key, button or axis; what was typed; or a dropped file's path
---@field value number
---@field x integer
---@field y integer

local input = {
  ACTIONS = { "up", "down", "left", "right", "confirm", "back", "pause" },
  ---@type "key"|"button"|"mouse"
  device = "key",
  pointer = { x = -100, y = -100 },
  is_pointer_down = false,
  ---While set, the next key or button goes here instead of to its action.
  ---@type fun(type: string, name: string)?
  capture = nil,
}

local DEFAULTS = {
  key = { up = "W", down = "S", left = "A", right = "D", confirm = "Space", back = "Backspace", pause = "P" },
  button = {
    up = "dpup",
    down = "dpdown",
    left = "dpleft",
    right = "dpright",
    confirm = "a",
    back = "b",
    pause = "start",
  },
}

---These cannot be bound to anything else, so that no binding can lock the player out of the menus.
local FIXED_KEYS = {
  Up = "up",
  Down = "down",
  Left = "left",
  Right = "right",
  Return = "confirm",
  ["Keypad Enter"] = "confirm",
  Escape = "back",
}

local BUTTON_LABELS = {
  dpup = "↑",
  dpdown = "↓",
  dpleft = "←",
  dpright = "→",
  leftshoulder = "LB",
  rightshoulder = "RB",
  leftstick = "LS",
  rightstick = "RS",
}

local STICK_ACTIONS = { leftx = { "left", "right" }, lefty = { "up", "down" } }
local DIRECTIONS = { up = true, down = true, left = true, right = true }
local DEAD_ZONE, STICK_PRESSED, STICK_RELEASED = 0.22, 0.6, 0.4
local REPEAT_AFTER, REPEAT_EVERY = 22, 6
local FULL_TILT = 127

---@type table<string, string> actions by what is holding them down
local held = {}
---@type table<string, boolean> every key and button that is down
local down = {}
---@type table<string, integer> the frame that follows the last press of each
local pressed_at = {}
local stick = { leftx = 0, lefty = 0 }
---@type string[]
local actions = {}
---@type { source: string, due: integer }?
local repeating

---@param type "key"|"button"
---@param action string
---@return string name
function input.binding(type, action)
  return app.settings[type][action] or DEFAULTS[type][action] or app.definition("action", action)[type]
end

---@return string[] actions Vesper's own, and then the ids of the packs'
function input.all_actions()
  local declared = tables.map(
    app.registry() and app.registry():list "action" or {},
    function(action) return action.id end
  )
  return tables.joined(input.ACTIONS, declared)
end

---A tap that began and ended between two frames counts for one.
---@param action string a pack's
---@return boolean
function input.is_held(action)
  local key, button = "key " .. input.binding("key", action), "button " .. input.binding("button", action)
  return down[key] or down[button] or pressed_at[key] == app.frame or pressed_at[button] == app.frame
end

---@param type "key"|"button"
---@param name string
---@return string? action
function input.action_of(type, name)
  if type == "key" and FIXED_KEYS[name] then return FIXED_KEYS[name] end
  for _, action in ipairs(input.ACTIONS) do
    if input.binding(type, action) == name then return action end
  end
end

---Confirm and back are for menus, so a pack's action may share their keys. The keyboard's back also pauses.
---@param type "key"|"button"
---@param action string
---@param other string
---@return boolean
local function may_share(type, action, other)
  local function is_for_menus(name) return name == "confirm" or name == "back" and type == "button" end
  return is_for_menus(action) and not DEFAULTS[type][other] or is_for_menus(other) and not DEFAULTS[type][action]
end

---If another action has that key, the two swap.
---@param type "key"|"button"
---@param action string
---@param name string
---@return boolean is_bound
function input.bind(type, action, name)
  if type == "key" and FIXED_KEYS[name] then return false end
  for _, other in ipairs(input.all_actions()) do
    local clashes = input.binding(type, other) == name and not may_share(type, action, other)
    if clashes then app.settings[type][other] = input.binding(type, action) end
  end
  app.settings[type][action] = name
  return true
end

---@param type "key"|"button"
---@param action string
---@return string
function input.label(type, action)
  local name = input.binding(type, action)
  if type == "key" then return window.key_label(name) end
  return BUTTON_LABELS[name] or name:sub(1, 1):upper() .. name:sub(2)
end

---What to press for an action, on the device in use.
---@param action string
---@return string
function input.prompt(action)
  if not DEFAULTS.key[action] then return input.label(input.device == "button" and "button" or "key", action) end
  if input.device == "mouse" then return text.of(action == "confirm" and "input.click" or "input.right_click") end
  if input.device == "key" and not app.settings.key[action] then return action == "confirm" and "Enter" or "Esc" end
  return input.label(input.device --[[@as "key"|"button"]], action)
end

---@param source string
---@param action? string
local function press(source, action)
  if held[source] == action then return end
  held[source] = action
  actions[#actions + 1] = action
  if DIRECTIONS[action] then repeating = { source = source, due = app.frame + REPEAT_AFTER } end
end

---@param event InputEvent
local function take_press(event)
  local type = event.type --[[@as "key"|"button"]]
  local name = event.name
  down[type .. " " .. name] = event.value > 0 and not input.capture or nil
  if event.value == 0 then return press(type .. " " .. name, nil) end
  input.device = type
  if input.capture then return input.capture(type, name) end
  pressed_at[type .. " " .. name] = app.frame + 1
  press(type .. " " .. name, input.action_of(type, name))
end

---@param event InputEvent
local function take_axis(event)
  local name, tilt = event.name, math.abs(event.value)
  if not stick[name] then return end
  stick[name] = event.value
  if tilt < STICK_RELEASED then return press(name, nil) end
  input.device = "button"
  if tilt > STICK_PRESSED then press(name, STICK_ACTIONS[name][event.value < 0 and 1 or 2]) end
end

---@param event InputEvent
local function take_mouse(event)
  input.device, input.pointer = "mouse", { x = event.x, y = event.y }
  if event.name == "left" then input.is_pointer_down = event.value > 0 end
  if event.type == "pointer" then
    table.insert(actions, "point")
  elseif event.value > 0 and input.capture then
    input.capture("mouse", event.name)
  elseif event.value > 0 then
    table.insert(actions, event.name == "left" and "click" or "back")
  end
end

function input.release_all()
  held, down, stick, input.is_pointer_down = {}, {}, { leftx = 0, lefty = 0 }, false
end

local function interrupt()
  input.release_all()
  table.insert(actions, "interrupt")
end

local TAKERS = {
  key = take_press,
  button = take_press,
  axis = take_axis,
  pointer = take_mouse,
  mouse = take_mouse,
  wheel = function(event)
    actions[#actions + 1] = event.value > 0 and "wheel_up" or event.value < 0 and "wheel_down" or nil
  end,
  unfocused = interrupt,
  unplugged = interrupt,
  quit = function() app.is_closing = true end,
}

---@param event InputEvent
function input.take(event)
  if TAKERS[event.type] then TAKERS[event.type](event) end
end

---The actions since the last call, with the repeats of a held direction.
---@return string[]
function input.drain()
  if repeating and DIRECTIONS[held[repeating.source]] and app.frame >= repeating.due then
    table.insert(actions, held[repeating.source])
    repeating.due = app.frame + REPEAT_EVERY
  end
  local drained = actions
  actions = {}
  return drained
end

---A direction that is held down when a menu opens must not run through it.
function input.stop_repeating() repeating = nil end

---The press that closes a menu must not count as a pack's action too.
function input.forget_presses()
  down, pressed_at = {}, {}
end

---@return number x from -1 to 1
---@return number y
local function pushed_direction()
  local is_held = {}
  for source, action in pairs(held) do
    is_held[action] = is_held[action] or not stick[source]
  end
  local x = (is_held.right and 1 or 0) - (is_held.left and 1 or 0)
  local y = (is_held.down and 1 or 0) - (is_held.up and 1 or 0)
  if x ~= 0 or y ~= 0 then return x, y end

  local tilt = math.sqrt(stick.leftx * stick.leftx + stick.lefty * stick.lefty)
  local strength = tilt > DEAD_ZONE and (tilt - DEAD_ZONE) / (0.9 - DEAD_ZONE) / tilt or 0
  return stick.leftx * strength, stick.lefty * strength
end

---Keys, the stick, or the way to the pointer while its button is held.
---@param player_x number on the screen
---@param player_y number
---@param ignores_pointer? boolean
---@return integer x from -127 to 127
---@return integer y
function input.movement(player_x, player_y, ignores_pointer)
  local x, y = pushed_direction()
  if x == 0 and y == 0 and input.is_pointer_down and not ignores_pointer then
    x, y = (input.pointer.x - player_x) / 16, (input.pointer.y - player_y) / 16
    if x * x + y * y < 0.1 then return 0, 0 end
  end
  local scale = FULL_TILT / math.max(math.sqrt(x * x + y * y), 1)
  return math.floor(x * scale + 0.5), math.floor(y * scale + 0.5)
end

return input
