-- An ending: its pages one by one, and then the credits.

local app = require "ui.app"
local draw = require "native.draw"
local paint = require "ui.paint"
local routes = require "ui.routes"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"

local ending = {}

local WORDS = paint.box(60, 286, 520, 52)
local PICTURE_FRAMES, WORDS_FRAMES, DEAF_FRAMES = 50, 30, 30

---@param pages table[]
---@param index integer
---@return string? sprite
local function picture_of(pages, index)
  for earlier = index, 1, -1 do
    if pages[earlier] and pages[earlier].picture then return pages[earlier].picture end
  end
end

---@param screen Screen
---@param pages table[]
local function draw_page(screen, pages)
  local page, age = pages[screen.page], screen.age - screen.turned_at
  paint.fill_screen(picture_of(pages, screen.page - 1))
  paint.fill_screen(picture_of(pages, screen.page), age / PICTURE_FRAMES)
  draw.rect(0, WORDS.y - 10, app.WIDTH, app.HEIGHT, paint.faded(paint.NIGHT, 0.85))
  if not page then return end
  text.paragraph(
    text.pick(page.text),
    WORDS,
    { align = "center", color = paint.faded(paint.CREAM, age / WORDS_FRAMES) }
  )
end

---@param id string
---@param on_done function called with the credits on top of the stack
---@return Screen
function ending.new(id, on_done)
  local function pages() return app.definition("ending", id).pages or {} end
  local function turn(screen)
    screen.page, screen.turned_at, screen.deaf_frames = screen.page + 1, screen.age, screen.age + DEAF_FRAMES
    if pages()[screen.page] then return sound.play "page" end
    screens.pop()
    routes.open(
      "credits",
      { arguments = { on_done, picture_of(pages(), #pages()), app.definition("ending", id).name } }
    )
  end

  sound.music(app.definition("ending", id).music)
  return {
    name = "ending",
    page = 1,
    turned_at = 0,
    deaf_frames = DEAF_FRAMES,
    widgets = function(screen)
      local page = { id = "ending.next", is_quiet = true, press = function() turn(screen) end, draw = function() end }
      return { tables.merged(paint.box(0, 0, app.WIDTH, app.HEIGHT), page) }
    end,
    draw = function(screen) draw_page(screen, pages()) end,
  }
end

return ending
