-- The mods that are installed: a switch for each, their order, and what there is to know about the one in focus.

local app = require "ui.app"
local draw = require "native.draw"
local mod_report = require "ui.mod_report"
local packs = require "ui.packs"
local paint = require "ui.paint"
local problems = require "core.problems"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local mods = {}

local LIST, PANEL = paint.box(12, 48, 296, 260), paint.box(320, 44, 312, 268)
local PAGE = paint.box(40, 44, 560, 278)
local PITCH, SMALL_BUTTON = 26, 24
local INSET, TITLE_HEIGHT, LINE_HEIGHT, GAP = 24, 22, 13, 5

---@param mod Mod
---@param box Box
---@return ReportPart[][] pages
local function pages_of(mod, box)
  local pages, room = {}, 0
  for _, line in ipairs(mod_report.lines_of(mod, box.width - 2 * INSET)) do
    if room < LINE_HEIGHT and line.words ~= "" then
      table.insert(pages, {})
      room = box.height - 2 * INSET - TITLE_HEIGHT - GAP
    end
    table.insert(pages[#pages], line)
    room = room - (line.words == "" and GAP or LINE_HEIGHT)
  end
  return pages
end

---@param mod Mod
---@param box Box
---@param lines ReportPart[]
local function draw_report(mod, box, lines)
  local x, y, width = box.x + INSET, box.y + INSET - 4, box.width - 2 * INSET
  local version = mod.pack and mod.pack.label and mod.pack.label.version or ""
  paint.frame("panel", box)
  local taken = text.line(version, x + width, y + 2, { font = "small", color = paint.DIM, align = "right", width = 80 })
  text.line(packs.name_of(mod), x, y, { font = "bold", color = paint.GOLD, width = width - taken - 8 })

  y = y + TITLE_HEIGHT
  for _, line in ipairs(lines) do
    text.line(line.words, x, y, { font = "small", color = line.color })
    y = y + (line.words == "" and GAP or LINE_HEIGHT)
  end
end

---@param mod Mod
---@return Screen screen all of its report, a page at a time
local function details_of(mod)
  local pages, shown = pages_of(mod, PAGE), 1
  local function turner(id, x, label, step)
    local function turn() shown = (shown - 1 + step) % #pages + 1 end
    return widgets.button(id, paint.box(x, 328, 44, widgets.BUTTON_HEIGHT), { label = label, press = turn })
  end

  return {
    name = "mod details",
    shows_problems = true,
    back = screens.pop,
    widgets = function(screen)
      local turners = pages[2] and { turner("next", 356, "→", 1), turner("previous", 240, "←", -1) }
      return tables.joined(turners, { widgets.back_button(screen) })
    end,
    draw = function()
      paint.menu_backdrop()
      paint.heading(text.of "title.mods", 4)
      draw_report(mod, PAGE, pages[shown])
      local place = ("%d / %d"):format(shown, #pages)
      if pages[2] then text.line(place, app.WIDTH / 2, 332, { font = "bold", align = "center" }) end
    end,
  }
end

---@param mod Mod
---@return table row
local function switch_for(mod)
  local function draw_row(widget, is_focused)
    local state = mod_report.state_of(mod)
    local color, middle = mod_report.COLORS[state], widget.y + widget.height // 2
    widgets.draw_plate(widget, is_focused)
    draw.rect(widget.x + 9, middle - 5, 22, 10, state == "off" and paint.SILHOUETTE or paint.LEAF)
    draw.rect(widget.x + (state == "off" and 10 or 22), middle - 4, 8, 8, state == "off" and paint.DIM or paint.CREAM)

    local name_color = is_focused and paint.GOLD or state == "off" and paint.DIM or paint.CREAM
    text.line(packs.name_of(mod), widget.x + 38, middle - 8, { color = name_color, width = widget.width - 62 })
    if state == "broken" or state == "troubled" or state == "clashing" then
      draw.rect(widget.x + widget.width - 20, middle - 6, 12, 12, color)
      text.line("!", widget.x + widget.width - 14, middle - 8, { font = "bold", align = "center", color = paint.NIGHT })
    end
  end
  return { id = mod.file, press = function() packs.toggle(mod) end, draw = draw_row }
end

local COLUMNS = {
  { id = "details", label = "…", press = function(mod) screens.push(details_of(mod)) end },
  { id = "earlier", label = "↑", press = function(mod) return packs.move(mod, -1) end },
  { id = "later", label = "↓", press = function(mod) return packs.move(mod, 1) end },
}

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  local installed = app.library.mods
  local rows = tables.map(installed, switch_for)
  for index, row in ipairs(rows) do
    row.beside = tables.map(COLUMNS, function(column)
      local options = { label = column.label, press = function() return column.press(installed[index]) end }
      return widgets.button(row.id .. " " .. column.id, paint.box(0, 0, SMALL_BUTTON, 0), options)
    end)
  end

  local all = widgets.list(screen, LIST, PITCH, rows)
  screen.shown = screen.focused_row and rows[screen.focused_row].id or screen.shown
  table.insert(all, widgets.back_button(screen))
  if not app.library.is_safe then return all end
  local box = paint.box(104, 328, 204, widgets.BUTTON_HEIGHT)
  return tables.append(all, { widgets.button("mods.leave_safe_mode", box, { press = packs.leave_safe_mode }) })
end

---@param screen Screen
local function draw_shown(screen)
  local installed = app.library.mods
  local mod = tables.find(installed, function(each) return each.file == screen.shown end) or installed[1]
  if screen.report_of ~= mod then
    screen.report_of, screen.pages = mod, pages_of(mod, PANEL)
  end
  draw_report(mod, PANEL, screen.pages[1])

  local column = tables.find(COLUMNS, function(each) return screen.focus == mod.file .. " " .. each.id end)
  local hint = column and "mods.hint." .. column.id or screen.pages[2] and "mods.hint.more"
  if not hint then return end
  local style = { font = "small", color = paint.SKY, align = "right", width = PANEL.width - 2 * INSET }
  text.line(text.of(hint), PANEL.x + PANEL.width - INSET, PANEL.y + PANEL.height - 31, style)
end

---@param screen Screen
local function draw_mods(screen)
  paint.menu_backdrop()
  paint.heading(text.of(app.library.is_safe and "mods.safe_mode" or "title.mods"), 4)
  local folder = text.of("mods.folder", { path = problems.clean(app.user_folder .. "/mods") })
  if app.library.mods[1] then
    draw_shown(screen)
    return text.line(folder, LIST.x + 2, 312, { font = "small", outline = paint.SILHOUETTE, width = 614 })
  end

  paint.frame("panel", paint.box(120, 90, 400, 170))
  text.paragraph(text.of "mods.none", paint.box(150, 120, 340, 48), { align = "center" })
  text.paragraph(folder, paint.box(150, 176, 340, 52), { font = "small", align = "center", color = paint.SKY })
end

---@return Screen
function mods.new()
  return { name = "mods", shows_problems = true, back = screens.pop, widgets = list_widgets, draw = draw_mods }
end

---After a crash the game starts without mods, and asks.
---@return Screen
function mods.offer_of_safe_mode()
  local function look_at_mods()
    screens.pop()
    screens.push(mods.new())
  end
  local entries = {
    { id = "crash.stay_safe", press = screens.pop },
    { id = "crash.choose_mods", press = look_at_mods },
    { id = "crash.load_mods", press = packs.leave_safe_mode },
  }

  return {
    name = "crash",
    is_overlay = true,
    back = screens.pop,
    widgets = function() return widgets.menu(paint.box(220, 172, 200, widgets.BUTTON_HEIGHT), entries) end,
    draw = function()
      paint.veil(0.75)
      paint.frame("panel", paint.box(140, 76, 360, 204))
      text.paragraph(text.of "crash.question", paint.box(168, 106, 304, 64), { align = "center" })
    end,
  }
end

return mods
