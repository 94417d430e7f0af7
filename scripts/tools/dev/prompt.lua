-- The console on screen: its transcript, and a line to type on, with history and completion.

local app = require "ui.app"
local complete = require "tools.dev.completion"
local console = require "tools.dev.console"
local draw = require "native.draw"
local paint = require "ui.paint"
local problems = require "core.problems"
local tables = require "core.tables"
local text = require "ui.text"
local typing = require "native.typing"

local prompt = {
  is_open = false,
  ---The key that opens the console types a character too.
  ignores_text = false,
  ---@type string[]
  history = {},
}

local LINE_HEIGHT, SHOWN_LINES, MARGIN = 13, 11, 6
local REPEAT_AFTER, REPEAT_EVERY = 24, 2
local COLORS = { typed = paint.DIM, answer = paint.CREAM, failure = 0xFFFFB6C1 }
local REPEATS = { Backspace = true, Delete = true, Left = true, Right = true }
local LAST_CHARACTER, FIRST_CHARACTER = utf8.charpattern .. "$", "^" .. utf8.charpattern

---The line, on each side of the cursor.
local left, right = "", ""
local recalled, scrolled, is_control_down = 0, 0, false
---@type { key: string, due: integer }?
local held

function prompt.toggle()
  prompt.is_open, held, is_control_down = not prompt.is_open, nil, false
  typing.listen(prompt.is_open)
  if not console.transcript[1] then console.say("Type help. Tab completes; Up recalls.", "typed") end
end

---@param step integer
local function recall(step)
  recalled = math.min(math.max(recalled + step, 0), #prompt.history)
  left, right = prompt.history[#prompt.history + 1 - recalled] or "", ""
end

local keys = { Escape = prompt.toggle }

function keys.Return()
  local line = left .. right
  left, right, recalled, scrolled = "", "", 0, 0
  if line:find "%S" and line ~= prompt.history[#prompt.history] then table.insert(prompt.history, line) end
  console.carry_out(line)
end
keys["Keypad Enter"] = keys.Return

function keys.Tab()
  if not app.registry() then return end
  local typed, words =
    complete(left, app.registry(), app.session and app.registry():get("stage", (app.session:ask "stage")))
  local shared = words[1] or typed
  while words[#words] and words[#words]:sub(1, #shared) ~= shared do
    shared = shared:sub(1, -2)
  end
  left = left .. shared:sub(#typed + 1)
  if words[2] and shared == typed then console.say(table.concat(words, "  "), "typed") end
end

function keys.Up() recall(1) end

function keys.Down() recall(-1) end

function keys.Backspace() left = left:gsub(LAST_CHARACTER, "") end

function keys.Delete() right = right:gsub(FIRST_CHARACTER, "") end

function keys.Left()
  right = (left:match(LAST_CHARACTER) or "") .. right
  keys.Backspace()
end

function keys.Right()
  left = left .. (right:match(FIRST_CHARACTER) or "")
  keys.Delete()
end

function keys.Home()
  left, right = "", left .. right
end

function keys.End()
  left, right = left .. right, ""
end

function keys.PageUp() scrolled = scrolled + SHOWN_LINES - 1 end

function keys.PageDown() scrolled = math.max(scrolled - SHOWN_LINES + 1, 0) end

function keys.V()
  if is_control_down then left = left .. problems.clean(typing.clipboard()) end
end

---@param event InputEvent of a key or of text
function prompt.take(event)
  if event.type == "text" then
    left = left .. (prompt.ignores_text and "" or event.name)
    return
  end
  prompt.ignores_text = false
  if event.name:find "Ctrl$" then
    is_control_down = event.value > 0
  elseif event.value == 0 then
    held = held and held.key ~= event.name and held or nil
  elseif keys[event.name] then
    held = REPEATS[event.name] and { key = event.name, due = app.frame + REPEAT_AFTER } or nil
    keys[event.name]()
  end
end

function prompt.update()
  if not held or app.frame < held.due then return end
  held.due = app.frame + REPEAT_EVERY
  keys[held.key]()
end

function prompt.draw()
  local width, bottom = app.WIDTH - 2 * MARGIN, MARGIN + SHOWN_LINES * LINE_HEIGHT
  draw.rect(0, 0, app.WIDTH, bottom + LINE_HEIGHT + MARGIN, 0xEC0D0716)
  draw.rect(0, bottom + LINE_HEIGHT + MARGIN, app.WIDTH, 1, paint.SKY)

  local lines = {}
  for index = math.max(#console.transcript - SHOWN_LINES - scrolled, 1), #console.transcript do
    local said = console.transcript[index]
    local wrapped = text.width(said.words, "small") <= width and { said.words } or text.wrap(said.words, "small", width)
    tables.append(lines, tables.map(wrapped, function(words) return { words = words, color = COLORS[said.sort] } end))
  end
  scrolled = math.min(scrolled, math.max(#lines - SHOWN_LINES, 0))
  for row = 1, math.min(SHOWN_LINES, #lines) do
    local line = lines[#lines + 1 - row - scrolled]
    text.line(line.words, MARGIN, bottom - row * LINE_HEIGHT, { font = "small", color = line.color })
  end

  local shown = left
  while text.width("> " .. shown, "small") > width - MARGIN do
    shown = shown:gsub(FIRST_CHARACTER, "")
  end
  text.line("> " .. shown .. right, MARGIN, bottom + 2, { font = "small", color = paint.GOLD })
  if app.frame % 40 < 26 then draw.rect(MARGIN + text.width("> " .. shown, "small"), bottom + 2, 1, 12, paint.CREAM) end
end

return prompt
