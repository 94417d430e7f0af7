-- The stack of screens, and the focus that keys, controller and mouse all move. A screen lists its widgets afresh each
-- frame, so it keeps no state but its own and always shows the definitions as they are now.

local app = require "ui.app"
local draw = require "native.draw"
local input = require "ui.input"
local paint = require "ui.paint"
local sound = require "ui.sound"
local text = require "ui.text"

---@class Widget: Box
---@field id string stays the same from frame to frame
---@field draw fun(widget: Widget, is_focused: boolean)
---@field press? fun(): false? false means that it refused
---@field adjust? fun(step: integer) left and right change it instead of moving on
---@field drag? fun(x: number)
---@field is_hidden? boolean scrolled out of sight
---@field in_list? table<string, Widget> the rows before and after it, by direction
---@field beside? Widget[] small buttons at the end of a list's row
---@field label? string instead of the words that its id is the key of
---@field is_quiet? boolean it makes its own sound

---@class Screen
---@field name string
---@field draw fun(screen: Screen)
---@field widgets? fun(screen: Screen): Widget[]
---@field update? fun(screen: Screen)
---@field act? fun(screen: Screen, action: string): boolean? true if it took the action
---@field back? fun(screen: Screen)
---@field is_lively? boolean it is drawn at every frame, even when nobody has touched anything for a while
---@field is_overlay? boolean the screen under it shows through
---@field shows_problems? boolean so the panel of errors is not drawn over it
---@field deaf_frames? integer it ignores presses for this long, since they were meant for the fight
---@field focus? string
---@field age? integer frames
---@field [string] any

local screens = {}

local FADE_FRAMES = 14
local FRAMES_UNTIL_REST = 240
local DIRECTIONS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local WHEEL = { wheel_up = "up", wheel_down = "down" }

---@type Screen[]
local stack = {}
local fade = 0
---@type string?
local dragged

---@return Screen
function screens.top() return stack[#stack] end

---@return integer how many are open
function screens.depth() return #stack end

---@param screen Screen
function screens.push(screen)
  screen.age, dragged = 0, nil
  table.insert(stack, screen)
  input.stop_repeating()
  if not screen.is_overlay then fade = FADE_FRAMES end
end

function screens.pop()
  input.forget_presses()
  if not table.remove(stack).is_overlay then fade = FADE_FRAMES end
end

---@param name string of a screen that is open
function screens.pop_to(name)
  while stack[2] and screens.top().name ~= name do
    screens.pop()
  end
end

---Leaves this screen alone on the stack.
---@param screen Screen
function screens.reset(screen)
  stack, input.capture = {}, nil
  screens.push(screen)
end

---@param remake fun(screen: Screen): Screen? gives what takes a screen's place, if anything does
function screens.replace(remake)
  for index, screen in ipairs(stack) do
    local fresh = remake(screen)
    if fresh then
      stack[index], fresh.age, fresh.focus = fresh, screen.age, screen.focus
    end
  end
end

---@param screen Screen
---@return Widget[] widgets
---@return Widget? focused
function screens.widgets_of(screen)
  local widgets = screen.widgets and screen:widgets() or {}
  for _, widget in ipairs(widgets) do
    if widget.id == screen.focus then return widgets, widget end
  end
  screen.focus = widgets[1] and widgets[1].id
  return widgets, widgets[1]
end

---The nearest widget in a direction or, if there is none, the farthest the other way.
---@param widgets Widget[]
---@param from Widget
---@param direction number[]
---@return Widget?
local function neighbour(widgets, from, direction)
  local best, least = nil, math.huge
  for _, widget in ipairs(widgets) do
    local x = widget.x + widget.width / 2 - from.x - from.width / 2
    local y = widget.y + widget.height / 2 - from.y - from.height / 2
    local gap_x = math.max(math.abs(x) - (widget.width + from.width) / 2 + 1, 0)
    local gap_y = math.max(math.abs(y) - (widget.height + from.height) / 2 + 1, 0)
    local is_across = direction[1] ~= 0
    local along, aside = x * direction[1] + y * direction[2], is_across and gap_y or gap_x
    local cost = along + 3 * aside + math.abs(is_across and y or x) / 100 + (along < 0 and 1e6 or 0)
    local is_beyond = (is_across and gap_x or gap_y) > 0 and not (is_across and aside > 0 and along < 0)
    if is_beyond and cost < least and not widget.is_hidden then
      best, least = widget, cost
    end
  end
  return best
end

---@param widgets Widget[]
---@return Widget?
local function under_pointer(widgets)
  local x, y = input.pointer.x, input.pointer.y
  for _, widget in ipairs(widgets) do
    local is_inside = x >= widget.x and x < widget.x + widget.width and y >= widget.y and y < widget.y + widget.height
    if is_inside and not widget.is_hidden then return widget end
  end
end

---@param screen Screen
---@param widget? Widget
local function focus_on(screen, widget)
  if not widget or widget.id == screen.focus then return end
  screen.focus = widget.id
  sound.play "move"
end

---@param widget? Widget
local function press(widget)
  if not (widget and widget.press) then return end
  if widget.press() == false then return sound.play "denied" end
  if not widget.is_quiet then sound.play "confirm" end
end

---@param screen Screen
---@param action string
local function act_with_pointer(screen, action)
  local widgets, focused = screens.widgets_of(screen)
  if action == "point" and focused and focused.id == dragged and input.is_pointer_down then
    return focused.drag(input.pointer.x)
  end

  local pointed = under_pointer(widgets)
  focus_on(screen, pointed)
  if action ~= "click" or not pointed then return end
  dragged = pointed.drag and pointed.id
  if pointed.drag then return pointed.drag(input.pointer.x) end
  press(pointed)
end

---@param screen Screen
---@param action string
local function act(screen, action)
  if screen.act and screen:act(action) then return end
  if screen.age < (screen.deaf_frames or 0) then return end
  if action == "point" or action == "click" then return act_with_pointer(screen, action) end

  local widgets, focused = screens.widgets_of(screen)
  action = WHEEL[action] or action
  local direction = DIRECTIONS[action]
  if action == "back" and screen.back then
    sound.play "back"
    screen:back()
  elseif action == "confirm" then
    press(focused)
  elseif direction and focused and focused.adjust and direction[1] ~= 0 then
    focused.adjust(direction[1])
    sound.play "move"
  elseif direction and focused then
    focus_on(screen, focused.in_list and focused.in_list[action] or neighbour(widgets, focused, direction))
  end
end

---A menu that has stood untouched need not be drawn sixty times a second.
---@return boolean
function screens.is_resting()
  local screen = screens.top()
  return not screen.is_lively and math.min(screen.age, app.frame - app.touched) > FRAMES_UNTIL_REST
end

function screens.update()
  for _, action in ipairs(input.drain()) do
    app.touched = app.frame
    act(screens.top(), action)
  end
  local screen = screens.top()
  screen.age, fade = screen.age + 1, math.max(fade - 1, 0)
  if screen.update then screen:update() end
end

---@param screen Screen
local function draw_prompts(screen)
  local prompts = text.of("prompt.confirm", { key = input.prompt "confirm" })
  if screen.back then prompts = prompts .. "    " .. text.of("prompt.back", { key = input.prompt "back" }) end
  local width = text.width(prompts, "small")
  draw.rect(app.WIDTH - width - 14, app.HEIGHT - 16, width + 14, 16, paint.faded(paint.NIGHT, 0.8))
  text.line(prompts, app.WIDTH - 7, app.HEIGHT - 15, { font = "small", color = paint.DIM, align = "right" })
end

function screens.draw()
  local first = #stack
  while first > 1 and stack[first].is_overlay do
    first = first - 1
  end

  -- An overlay hides the overlays under it, but not the screen that they all lie on.
  local top = screens.top()
  if stack[first] ~= top then stack[first]:draw() end
  local widgets, focused = screens.widgets_of(top)
  top:draw()
  for _, widget in ipairs(widgets) do
    if not widget.is_hidden then widget:draw(widget == focused) end
  end
  if focused then draw_prompts(top) end
  if fade > 0 then paint.veil(fade / FADE_FRAMES) end
end

return screens
