-- A conversation over the fight: a portrait, a line at a time, and perhaps choices at its end.

local app = require "ui.app"
local draw = require "native.draw"
local paint = require "ui.paint"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local talk = {}

local PANEL, PORTRAIT = paint.box(132, 238, 496, 104), paint.box(8, 206, 136, 136)
local WORDS = paint.box(PANEL.x + 28, PANEL.y + 34, PANEL.width - 56, 50)
local CHOICE = { x = 156, width = 456, height = 24, pitch = 26 }
local ROWS_PER_PAGE = 3
local LETTERS_PER_FRAME, FRAMES_PER_BLIP = 1.5, 6
local DEAF_FRAMES, THINKING_FRAMES = 14, 30

---@param screen Screen
---@return { who: string, words: string }? page
local function line_of(screen) return screen.pages[screen.page] end

---@param lines { who: string, text: Spoken }[]
---@return { who: string, words: string }[] pages a long line takes several
local function pages_of(lines)
  local pages = {}
  for _, line in ipairs(lines) do
    local rows = text.wrap(text.spoken(line.text), "body", WORDS.width)
    for first = 1, #rows, ROWS_PER_PAGE do
      local words = table.concat(rows, "\n", first, math.min(first + ROWS_PER_PAGE - 1, #rows))
      table.insert(pages, { who = line.who, words = words })
    end
  end
  return pages
end

---@param screen Screen
---@return number letters that have appeared
local function letters_of(screen) return (screen.age - screen.turned_at) * LETTERS_PER_FRAME // 1 end

---@param screen Screen
---@return boolean
local function is_written(screen)
  local line = line_of(screen)
  return not line or letters_of(screen) >= utf8.len(line.words)
end

---@param screen Screen
local function take_talk(screen)
  screen.talk, screen.page, screen.turned_at = screen.session:ask "talk", 1, screen.age
  screen.pages, screen.deaf_frames = pages_of(screen.talk.lines), screen.age + DEAF_FRAMES
end

---@param screen Screen
---@param index? integer
local function answer(screen, index)
  screen.session:command("answer", index)
  if screen.session.activity ~= "talking" then return screens.pop() end
  take_talk(screen)
end

---The first press shows the whole line, and the next goes on.
---@param screen Screen
local function go_on(screen)
  if not is_written(screen) then
    screen.turned_at = -math.huge
  elseif screen.pages[screen.page + 1] then
    screen.page, screen.turned_at = screen.page + 1, screen.age
  elseif not screen.talk.choices[1] then
    answer(screen)
  end
end

---@param choice table
---@return string
local function label_of(choice)
  local price, parts = choice.price or {}, { text.spoken(choice.text) }
  parts[#parts + 1] = price.currency and text.of("talk.currency", { count = price.currency })
  parts[#parts + 1] = price.health and text.of("talk.health", { percent = ("%.0f"):format(price.health * 100) })
  return table.concat(parts, " ")
end

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  local choices = screen.talk.choices
  if screen.pages[screen.page + 1] or not (choices[1] and is_written(screen)) then
    screen.has_choices = false
    local whole_screen = paint.box(0, 0, app.WIDTH, app.HEIGHT)
    local page = { id = "talk.next", is_quiet = true, press = function() go_on(screen) end, draw = function() end }
    return { tables.merged(whole_screen, page) }
  end

  if not screen.has_choices then
    screen.has_choices, screen.deaf_frames = true, screen.age + THINKING_FRAMES
  end
  return tables.map(choices, function(choice, index)
    local box = paint.box(CHOICE.x, PANEL.y - (#choices - index + 1) * CHOICE.pitch, CHOICE.width, CHOICE.height)
    local function press() answer(screen, index) end
    return widgets.button(
      "choice " .. index,
      box,
      { label = label_of(choice), is_disabled = not choice.is_open, press = press }
    )
  end)
end

---@param screen Screen
---@param who string
---@return Definition? speaker nil for the narrator
local function speaker_of(screen, who)
  if who == "player" then return app.definition("character", screen.session.setup.character) end
  return who ~= "narrator" and app.definition("person", who) or nil
end

---@param screen Screen
local function draw_talk(screen)
  local line = line_of(screen)
  paint.veil(0.45 * paint.ease(screen.age / 10))
  if not line then return end

  local speaker = speaker_of(screen, line.who)
  local panel = speaker and PANEL or tables.merged(PANEL, { x = (app.WIDTH - PANEL.width) / 2 })
  local box = tables.merged(WORDS, { x = panel.x + WORDS.x - PANEL.x, y = speaker and WORDS.y or WORDS.y - 8 })
  paint.frame("panel", panel)
  if speaker then
    paint.frame("slot", PORTRAIT)
    paint.icon(speaker.portrait or speaker.sprite, PORTRAIT.x + 68, PORTRAIT.y + 68, 128)
    local color = line.who == "player" and paint.SKY or paint.GOLD
    text.line(text.pick(speaker.name), box.x, PANEL.y + 16, { font = "bold", color = color, width = box.width })
  end

  text.paragraph(line.words, box, { color = speaker and paint.CREAM or paint.DIM, letters = letters_of(screen) })
  if is_written(screen) and not screen.has_choices then
    local x, y = panel.x + panel.width - 26, panel.y + panel.height - 22 + 2 * paint.pulse(1.5)
    draw.sprite(paint.ui "arrow", x, y, { angle = 90, tint = paint.GOLD })
  end
end

---A reload may have withdrawn or changed the conversation.
---@param screen Screen
local function update(screen)
  if screen.session.activity ~= "talking" then return screens.pop() end
  if not tables.equal(screen.talk, screen.session:ask "talk") then take_talk(screen) end
  if not is_written(screen) and screen.age % FRAMES_PER_BLIP == 0 then sound.play "talk" end
end

---Choices wait until the presses have stopped for a moment, so that hurrying through the lines chooses nothing.
---@param screen Screen
---@param action string
---@return boolean
local function act(screen, action)
  local is_hurrying = screen.has_choices
    and screen.age < screen.deaf_frames
    and (action == "confirm" or action == "click")
  if is_hurrying then screen.deaf_frames = screen.age + THINKING_FRAMES end
  if action == "pause" or action == "back" then screen.pause() end
  return action == "pause" or action == "back"
end

---@param session Session
---@param pause function opens the pause screen
---@return Screen
function talk.new(session, pause)
  local first = session:ask "talk"
  return {
    name = "talk",
    is_overlay = true,
    session = session,
    talk = first,
    pages = pages_of(first.lines),
    page = 1,
    turned_at = 0,
    deaf_frames = DEAF_FRAMES,
    widgets = list_widgets,
    update = update,
    draw = draw_talk,
    act = act,
    pause = pause,
  }
end

return talk
