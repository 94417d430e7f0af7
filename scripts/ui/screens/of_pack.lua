-- A screen that a pack defines. It follows its definition through reloads. If its code fails it closes, or gives way to
-- the screen of Vesper's that it stood in for, so the player is never stranded.

local app = require "ui.app"
local canvas = require "ui.canvas"
local menu_of = require "ui.menu"
local pack_code = require "ui.pack_code"
local pack_data = require "core.pack_data"
local paint = require "ui.paint"
local routes = require "ui.routes"
local schema = require "core.schemas.menu"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local title = require "ui.screens.title"
local types = require "core.types"
local widgets = require "ui.widgets"

local of_pack = {}

local BUTTON_LIMIT = 2000
local DEAF_FRAMES = { cards = 14, result = 20 }
local HAS_NO_WAY_BACK = { title = true, cards = true }

---Runs as the pack's task, since its tables may have metamethods.
---@param screen Screen
---@return table[] buttons each with its words in the player's language
local function checked_buttons(screen)
  local definition = screen.definition
  local listed = definition.buttons(menu_of(screen))
  if type(listed) == "table" and rawlen(listed) > BUTTON_LIMIT then
    error(("a screen can have at most %d buttons"):format(BUTTON_LIMIT), 0)
  end

  local check = { registry = app.registry(), scope = definition.scope, path = {}, faults = {} }
  local buttons, is_taken = types.check_part(schema.buttons, "buttons", listed, check), {}
  if check.faults[1] then error(check.faults[1].message, 0) end
  for _, button in ipairs(buttons) do
    if is_taken[button.id] then error("two buttons have the id " .. button.id, 0) end
    is_taken[button.id] = true
    button.label, button.shown_value = text.pick(button.text, button.values), text.pick(button.value)
  end
  return buttons
end

---@param screen Screen
---@param button table
---@return Widget
local function widget_for(screen, button)
  local box = paint.box(button.x or 0, button.y or 0, button.width, button.height)
  local widget
  if button.adjust and not button.disabled then
    widget = widgets.chooser(button.id, button.shown_value, function(step) screen:call(button.adjust, step) end)
    widget.x, widget.y, widget.width, widget.height, widget.label = box.x, box.y, box.width, box.height, button.label
  else
    widget = widgets.button(button.id, box, {
      label = button.label,
      icon = button.icon,
      is_disabled = button.disabled,
      press = function() return screen:call(button.press) end,
    })
  end

  if button.draw then
    function widget.draw(placed, is_focused)
      local shown = { x = placed.x, y = placed.y, width = placed.width, height = placed.height, focused = is_focused }
      pack_code.read(screen.definition, button.draw, canvas, shown)
    end
  end
  return widget
end

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  local definition = screen.definition
  if screen.listed_at ~= app.frame and screen.has_opened then
    screen.buttons = definition.buttons and pack_code.read(definition, checked_buttons, screen)
    screen.listed_at = app.frame
  end
  if not screen.has_opened then return {} end

  local all, rows = {}, {}
  for index, button in ipairs(screen.buttons or {}) do
    all[index] = widget_for(screen, button)
    if not button.x then table.insert(rows, all[index]) end
  end
  widgets.list(screen, definition.list, definition.list.row + 2, rows)
  if definition.framed and screen.back then table.insert(all, widgets.back_button(screen)) end
  return screen.name == "title" and tables.append(all, title.corner_buttons()) or all
end

---@param screen Screen
local function close(screen)
  if screens.top() ~= screen or HAS_NO_WAY_BACK[screen.name] then return end
  if screens.depth() > 1 then return screens.pop() end
  routes.show_title()
end

---Calls one of the pack's functions that may change things.
---@param screen Screen
---@param body? function
---@param ... any
---@return any
local function call(screen, body, ...)
  screen.listed_at = nil
  local answer = pack_code.act(screen.definition, body, ...)
  if pack_data.is_changed and body ~= screen.definition.update then app.progress:save() end
  return answer
end

---@param screen Screen
local function update(screen)
  local definition = app.registry():get("screen", screen.definition.id)
  if not definition or pack_code.has_failed(definition) then
    if not screen.built_in then return close(screen) end
    screens.pop()
    return screens.push(screen.built_in())
  end
  if screen.name == "cards" and app.session.activity ~= "choosing" then return screens.pop() end

  screen.definition = definition
  local music = definition.music or app.game().music[screen.name]
  if music then sound.music(music) end
  if screen.has_opened then return call(screen, definition.update, menu_of(screen)) end
  screen.has_opened = true
  call(screen, definition.open, menu_of(screen))
end

---@param screen Screen
local function draw_screen(screen)
  local definition = screen.definition
  if definition.framed then
    if screen.is_overlay then
      paint.veil(0.8)
    else
      paint.menu_backdrop()
    end
    paint.heading(text.pick(definition.name), 6)
  end
  if screen.has_opened then pack_code.read(definition, definition.draw, canvas, menu_of(screen)) end
end

---@param screen Screen
---@param action string
---@return boolean is_taken
local function act(screen, action)
  if screen.name == "title" and title.watch_for_code(screen, action) then return true end
  if screen.name == "pause" and action == "pause" then
    close(screen)
    return true
  end
  local handler = screen.has_opened and action ~= "point" and screen.definition.on_input
  return handler and call(screen, handler, menu_of(screen), action) == true
end

---@param definition Definition
---@param data? table
---@param role? { name: string, built_in: fun(): Screen } the screen of Vesper's that it stands in for
---@return Screen
function of_pack.new(definition, data, role)
  local name = role and role.name or definition.id
  local is_alone = name == "title" or name == "result"
  return {
    name = name,
    is_lively = true,
    definition = definition,
    data = data,
    built_in = role and role.built_in,
    is_overlay = not is_alone and (definition.overlay or name == "pause" or name == "cards"),
    deaf_frames = DEAF_FRAMES[name],
    back = not HAS_NO_WAY_BACK[name] and close or nil,
    close = close,
    call = call,
    act = act,
    update = update,
    widgets = list_widgets,
    draw = draw_screen,
  }
end

return of_pack
