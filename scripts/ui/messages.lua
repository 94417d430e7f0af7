-- What is shown over every screen: toasts, and the panel of standing errors.

local app = require "ui.app"
local draw = require "native.draw"
local errors = require "core.errors"
local files = require "native.files"
local paint = require "ui.paint"
local problems = require "core.problems"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"

---@alias PanelLine { words: string, color: integer }

local messages = {}

local TOAST_FRAMES, TOAST_LIMIT = 150, 4
local PANEL_FRAMES, PANEL_LIMIT = 12 * 60, 3
local PANEL = paint.box(8, 50, 624, 0)
local LINE_HEIGHT, LINES_PER_PROBLEM = 13, 3
local SOURCE_REACH, STACK_DEPTH = 2, 5

---@type { words: string, ends: integer }[]
local toasts = {}
local known_errors, panel_ends = 0, 0

---@param words string
function messages.toast(words)
  table.insert(toasts, { words = words, ends = app.frame + TOAST_FRAMES })
  if #toasts > TOAST_LIMIT then table.remove(toasts, 1) end
end

local function draw_toasts()
  while toasts[1] and toasts[1].ends <= app.frame do
    table.remove(toasts, 1)
  end
  for index, toast in ipairs(toasts) do
    local opacity = (toast.ends - app.frame) / 20
    local y, width = 284 - (#toasts - index) * 18, math.min(text.width(toast.words, "small"), 600)
    draw.rect(app.WIDTH - width - 20, y, width + 12, 16, paint.faded(0xE01A0F28, opacity))
    text.line(
      toast.words,
      app.WIDTH - 14,
      y + 1,
      { font = "small", align = "right", color = paint.faded(paint.MINT, opacity), width = 600 }
    )
  end
end

---@param problem Problem
---@return string? source of the file that it names, as that is now
local function source_of(problem)
  for _, pack in pairs(app.library.finder.readings) do
    local source = pack.name == problem.pack and pack.scripts[problem.file:sub(#pack.name + 2)]
    if source then return source end
  end
  return problem.pack == "scripts" and files.read(app.library.install.root .. "/" .. problem.file) or nil
end

---@param problem Problem
---@param reach integer how many lines before and after its own
---@return PanelLine[]
local function source_lines(problem, reach)
  local lines, number = {}, 0
  for line in (problem.line > 0 and (source_of(problem) or "") .. "\n" or ""):gmatch "([^\n]*)\n" do
    number = number + 1
    if number > problem.line + reach then break end
    if number >= problem.line - reach and (number == problem.line or line:find "%S") then
      local words = ("%s %d  %s"):format(number == problem.line and "▶" or "   ", number, problems.clean(line))
      table.insert(lines, { words = words, color = number == problem.line and paint.CREAM or paint.DIM })
    end
  end
  return lines
end

---The first problem is shown at more length than the others.
---@param standing Problem[]
---@return PanelLine[]
function messages.panel_lines(standing)
  local lines = {}
  for index = 1, math.min(#standing, PANEL_LIMIT) do
    local problem = standing[index]
    local wrapped = text.wrap(problems.format(problem), "small", PANEL.width - 16)
    for line = 1, math.min(#wrapped, LINES_PER_PROBLEM) do
      table.insert(lines, { words = wrapped[line], color = 0xFFFFB6C1 })
    end
    local is_in_full = index == 1 and app.is_scratch
    tables.append(lines, source_lines(problem, is_in_full and SOURCE_REACH or 0))
    for depth = 2, is_in_full and math.min(#(problem.stack or {}), STACK_DEPTH) or 0 do
      table.insert(lines, { words = "called from " .. problem.stack[depth], color = paint.SKY })
    end
  end
  if #standing > PANEL_LIMIT then
    table.insert(lines, { words = text.of("errors.more", { count = #standing - PANEL_LIMIT }), color = paint.DIM })
  end
  return lines
end

---A designer sees an error until it is mended. A player, who may not be able to mend it, sees it for a while.
local function draw_errors()
  if #errors.all > known_errors then
    known_errors, panel_ends = #errors.all, app.frame + PANEL_FRAMES
  end
  local is_due = app.is_scratch or not app.registry() or app.frame < panel_ends
  local lines = is_due and not screens.top().shows_problems and messages.panel_lines(errors.standing()) or {}
  if not lines[1] then return end

  local height = #lines * LINE_HEIGHT + 10
  draw.rect(PANEL.x, PANEL.y, PANEL.width, height, 0xE8250618)
  draw.rect(PANEL.x, PANEL.y, 3, height, paint.BLOOD)
  for index, line in ipairs(lines) do
    local style = { font = "small", color = line.color, width = PANEL.width - 16 }
    text.line(line.words, PANEL.x + 9, PANEL.y + 4 + (index - 1) * LINE_HEIGHT, style)
  end
end

function messages.draw()
  draw_errors()
  draw_toasts()
end

return messages
