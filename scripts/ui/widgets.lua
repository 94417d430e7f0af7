-- The widgets that several screens use.

local draw = require "native.draw"
local input = require "ui.input"
local paint = require "ui.paint"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"

local widgets = { BUTTON_HEIGHT = 24 }

local VALUE_WIDTH = 124
local SLIDER_STEPS = 10

---@param widget Widget
---@param is_focused boolean
function widgets.draw_plate(widget, is_focused) paint.frame(is_focused and "button_focus" or "button", widget) end

---@param id string also the key of its label, unless the options give one
---@param box Box
---@param options { press: function, label?: string, icon?: string, is_disabled?: boolean, is_quiet?: boolean }
---@return Widget
function widgets.button(id, box, options)
  return tables.merged(box, {
    id = id,
    is_quiet = options.is_quiet,
    press = options.is_disabled and function() return false end or options.press,
    draw = function(widget, is_focused)
      widgets.draw_plate(widget, is_focused)
      local color = options.is_disabled and paint.DIM or is_focused and paint.GOLD or paint.CREAM
      local indent, middle = options.icon and widget.height or 0, widget.y + widget.height / 2
      if options.icon then paint.icon(options.icon, widget.x + 4 + indent / 2, middle, widget.height - 4) end
      local style = { font = "bold", color = color, align = "center", width = widget.width - indent - 14 }
      text.line(options.label or text.of(id), widget.x + (widget.width + indent) / 2, middle - 8, style)
    end,
  })
end

---Buttons one under another, with a hand at the one in focus.
---@param first Box
---@param entries { id: string, press: function }[]
---@return Widget[]
function widgets.menu(first, entries)
  return tables.map(entries, function(entry, index)
    local box = tables.merged(first, { y = first.y + (index - 1) * (first.height + 3) })
    local button = widgets.button(entry.id, box, entry)
    local draw_button = button.draw
    function button.draw(widget, is_focused)
      draw_button(widget, is_focused)
      if is_focused then
        draw.sprite(paint.ui "pointer", widget.x - 12 + 3 * paint.pulse(1.5), widget.y + widget.height / 2)
      end
    end
    return button
  end)
end

---The way out of a screen for someone who has only a mouse.
---@param screen Screen
---@return Widget
function widgets.back_button(screen)
  return widgets.button(
    "menu.back",
    paint.box(12, 328, 84, widgets.BUTTON_HEIGHT),
    { press = function() screen:back() end }
  )
end

---@param area Box
---@param first integer
---@param shown integer
---@param count integer
local function draw_scroll_bar(area, first, shown, count)
  local x = area.x + area.width + 2
  draw.rect(x, area.y, 3, area.height, 0x800D0716)
  draw.rect(x, area.y + area.height * (first - 1) / count, 3, math.max(area.height * shown / count, 6), paint.GOLD)
end

---@param row table one that has been placed; it is narrowed to make room
---@return Widget[] buttons
local function place_beside(row)
  local above, below = row.in_list.up, row.in_list.down
  for column = #row.beside, 1, -1 do
    local button = row.beside[column]
    row.width = row.width - button.width
    button.x, button.y, button.height, button.is_hidden = row.x + row.width, row.y, row.height, row.is_hidden
    button.in_list = { up = above and above.beside[column], down = below and below.beside[column] }
  end
  return row.beside
end

---Lays rows out down an area, scrolled so that the one in focus is in sight.
---@param screen Screen
---@param area Box
---@param pitch number from one row to the next
---@param rows table[] widgets that lack only their place; each may have small buttons `beside` it
---@return Widget[]
function widgets.list(screen, area, pitch, rows)
  local shown = math.floor((area.height + 2) / pitch)
  local first = math.max(math.min(screen.first_row or 1, #rows - shown + 1), 1)
  local function is_focused(widget) return widget.id == screen.focus end
  screen.focused_row = nil
  for index, row in ipairs(rows) do
    if is_focused(row) or row.beside and tables.any(row.beside, is_focused) then
      first, screen.focused_row = math.min(math.max(first, index - shown + 1), index), index
    end
  end
  screen.first_row = first

  local all = tables.joined(rows)
  for index, row in ipairs(rows) do
    row.x, row.y, row.width, row.height = area.x, area.y + (index - first) * pitch, area.width, pitch - 2
    row.is_hidden = index < first or index >= first + shown
    row.in_list = { up = rows[index - 1] or #rows > shown and rows[#rows] or nil, down = rows[index + 1] }
    if row.beside then tables.append(all, place_beside(row)) end
  end

  if #rows > shown then
    local draw_row = rows[first].draw
    rows[first].draw = function(...)
      draw_row(...)
      draw_scroll_bar(area, first, shown, #rows)
    end
  end
  return all
end

---@param widget Widget
---@param is_focused boolean
local function draw_labelled(widget, is_focused)
  widgets.draw_plate(widget, is_focused)
  local style = { color = is_focused and paint.GOLD or paint.CREAM, width = widget.width - VALUE_WIDTH - 32 }
  text.line(widget.label or text.of(widget.id), widget.x + 12, widget.y + widget.height / 2 - 8, style)
end

---A row that steps through values. A click on the left of the value steps back.
---@param id string also the key of its label
---@param label string of its value now
---@param adjust fun(step: integer)
---@return table row
function widgets.chooser(id, label, adjust)
  local row = { id = id, adjust = adjust }
  function row.press()
    local left = row.x + row.width - VALUE_WIDTH - 10
    local is_on_left_arrow = input.device == "mouse" and input.pointer.x >= left - 6 and input.pointer.x < left + 24
    adjust(is_on_left_arrow and -1 or 1)
  end
  function row.draw(widget, is_focused)
    draw_labelled(widget, is_focused)
    local right, middle = widget.x + widget.width - 10, widget.y + widget.height / 2
    local tint = is_focused and paint.GOLD or paint.FADED_INK
    draw.sprite(paint.ui "arrow", right - VALUE_WIDTH + 6, middle, { mirrored = true, tint = tint })
    draw.sprite(paint.ui "arrow", right - 6, middle, { tint = tint })
    text.line(label, right - VALUE_WIDTH / 2, middle - 8, { font = "bold", align = "center", width = VALUE_WIDTH - 28 })
  end
  return row
end

---@param id string also the key of its label
---@param value number from 0 to 1
---@param change fun(value: number)
---@return table row
function widgets.slider(id, value, change)
  local row = { id = id }
  local function set(share)
    change(math.min(math.max(math.floor(share * SLIDER_STEPS + 0.5), 0), SLIDER_STEPS) / SLIDER_STEPS)
  end
  local function track()
    return paint.box(row.x + row.width - VALUE_WIDTH - 10, row.y + row.height / 2 - 6, VALUE_WIDTH, 12)
  end

  function row.adjust(step) set(value + step / SLIDER_STEPS) end
  function row.drag(x)
    if x >= track().x - 12 then set((x - track().x) / VALUE_WIDTH) end
  end
  function row.draw(widget, is_focused)
    draw_labelled(widget, is_focused)
    paint.bar(track(), value, is_focused and paint.GOLD or paint.DIM)
    text.line(("%.0f"):format(value * 100), track().x - 6, track().y - 1, { font = "small", align = "right" })
  end
  return row
end

---Asks before something that cannot be taken back. The focus starts on "no".
---@param question string
---@param on_yes function
function widgets.confirm(question, on_yes)
  local function say_yes()
    screens.pop()
    on_yes()
  end

  screens.push {
    name = "confirm",
    is_overlay = true,
    back = screens.pop,
    draw = function()
      paint.veil(0.75)
      paint.frame("panel", paint.box(160, 104, 320, 148))
      text.paragraph(question, paint.box(188, 132, 264, 64), { align = "center" })
    end,
    widgets = function()
      return {
        widgets.button("menu.no", paint.box(326, 202, 100, widgets.BUTTON_HEIGHT), { press = screens.pop }),
        widgets.button("menu.yes", paint.box(214, 202, 100, widgets.BUTTON_HEIGHT), { press = say_yes }),
      }
    end,
  }
end

return widgets
