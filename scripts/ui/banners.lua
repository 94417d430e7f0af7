-- What the run announces over the fight: warnings, last words, banners and flashes.

local app = require "ui.app"
local arrows = require "ui.arrows"
local draw = require "native.draw"
local paint = require "ui.paint"
local query = require "native.query"
local tables = require "core.tables"
local text = require "ui.text"

---@class Banners
---@field showing { notice: table, age: integer, frames: integer }[]
---@field waiting table[] banners, which take turns
---@field since_flash integer frames
local Banners = {}
Banners.__index = Banners

local FLASH_GAP_FRAMES = 21 -- under three a second, whatever packs ask for
local EASE_FRAMES = 14
local WAITING_LIMIT = 8

---@param age integer
---@param frames integer
---@return number presence rising to 1, and falling again at the end
local function presence(age, frames) return paint.ease(math.min(age, frames - age) / EASE_FRAMES) end

---@param notice table
---@param age integer
---@param shown number
local function draw_warning(notice, age, shown)
  local glow = app.settings.reduced_flashing and 0.5 or 0.5 - 0.5 * math.cos(age / 30 * 2 * math.pi)
  for band = 1, 6 do
    local color, depth = paint.faded(paint.BLOOD, 0.16 * glow * shown), band * 6
    draw.rect(0, 0, app.WIDTH, depth, color)
    draw.rect(0, app.HEIGHT - depth, app.WIDTH, depth, color)
    draw.rect(0, depth, depth, app.HEIGHT - 2 * depth, color)
    draw.rect(app.WIDTH - depth, depth, depth, app.HEIGHT - 2 * depth, color)
  end

  local boss = app.definition("boss", notice.boss)
  draw.rect(0, 66, app.WIDTH, 64, paint.faded(0xE01A0F28, shown))
  draw.rect(0, 66, app.WIDTH, 2, paint.faded(paint.BLOOD, shown))
  draw.rect(0, 128, app.WIDTH, 2, paint.faded(paint.BLOOD, shown))
  local portrait = paint.clip(boss.portrait)
  draw.sprite(portrait, 700 - 190 * shown, 128 - select(2, draw.measure_sprite(portrait)) / 2)

  local shake = app.settings.shake and age // 3 % 2 * 2 - 1 or 0
  local outline = paint.faded(paint.SILHOUETTE, shown)
  local style = { font = "large", align = "center", color = paint.faded(0xFFF0504A, shown), outline = outline }
  text.line(text.of "run.warning", app.WIDTH / 2 + shake, 72, style)
  text.line(
    text.pick(boss.name),
    app.WIDTH / 2,
    106,
    { font = "bold", align = "center", color = paint.faded(paint.CREAM, shown), width = 240 }
  )
end

---@param notice table
---@param shown number
local function draw_last_words(notice, _, shown)
  local boss = app.definition("boss", notice.boss)
  if not boss.last_words then return end
  paint.frame("panel", paint.box(110, 236, 420, 88), paint.faded(paint.WHITE, shown))
  text.line(text.pick(boss.name), 138, 252, { font = "bold", color = paint.faded(paint.WITCH, shown), width = 364 })
  text.paragraph(text.pick(boss.last_words), paint.box(138, 270, 364, 34), { color = paint.faded(paint.CREAM, shown) })
end

---@param notice table
---@return string
local function words_of(notice)
  if notice.type == "clue" then
    return text.of("run.clue", { name = text.pick(app.definition("clue", notice.clue).name) })
  end
  if notice.type == "achievement" then
    return text.of("run.achievement", { name = text.pick(app.definition("achievement", notice.achievement).name) })
  end
  if notice.type == "quest" then
    local name = text.pick(app.definition("quest", notice.quest).name)
    return text.of("quest." .. notice.event, { name = name, count = notice.currency })
  end
  if notice.type == "revival" then return text.of "run.revival" end

  local values = notice.values and tables.merged(notice.values)
  for name, value in pairs(values or {}) do
    if type(value) == "table" then values[name] = text.pick(value) end
  end
  return text.pick(notice.text, values, notice.key)
end

---@param notice table
---@param shown number
local function draw_banner(notice, _, shown)
  local words = words_of(notice)
  local width = math.min(text.width(words, "bold"), 500) + 60
  local box = paint.box((app.WIDTH - width) // 2, 36 + 14 * shown, width, 27)
  paint.frame("banner", box, paint.faded(paint.WHITE, shown))
  text.line(
    words,
    app.WIDTH / 2,
    box.y + 3,
    { font = "bold", align = "center", color = paint.faded(paint.CREAM, shown), width = 500 }
  )
end

---@param age integer
---@param shown number
local function draw_dodge(_, age, shown)
  local x, y = arrows.on_screen(query.player())
  local color, outline = paint.faded(paint.SKY, shown), paint.faded(paint.SILHOUETTE, shown)
  x = math.min(math.max(x, 30), app.WIDTH - 30)
  text.line(
    text.of "run.dodge",
    x,
    y - 56 - age / 2,
    { font = "bold", align = "center", color = color, outline = outline }
  )
end

---@param notice table
---@param age integer
local function draw_flash(notice, age)
  paint.veil((app.settings.reduced_flashing and 0.1 or 0.55) * (1 - age / 16), notice.color)
end

---@param notice table
---@param shown number
local function draw_countdown(notice, _, shown)
  local color, outline = paint.faded(paint.GOLD, shown), paint.faded(paint.SILHOUETTE, shown)
  local words = notice.count > 0 and tostring(notice.count) or text.of "quest.go"
  text.line(words, app.WIDTH / 2, 96, { font = "large", align = "center", color = color, outline = outline })
end

local BANNER = { frames = 170, draw = draw_banner }
local KINDS = {
  warning = { frames = 100, draw = draw_warning },
  boss_death = { frames = 300, draw = draw_last_words },
  dodge = { frames = 36, draw = draw_dodge },
  flash = { frames = 16, draw = draw_flash },
  banner = BANNER,
  clue = BANNER,
  revival = BANNER,
  quest = BANNER,
  achievement = BANNER,
  countdown = { frames = 56, draw = draw_countdown },
}

---A long banner stays longer.
---@param notice table
---@return integer
local function frames_of(notice)
  local kind = KINDS[notice.type]
  return kind == BANNER and math.max(kind.frames, math.min(text.width(words_of(notice), "bold"), 500) * 2 // 3)
    or kind.frames
end

---@return Banners
function Banners.new() return setmetatable({ showing = {}, waiting = {}, since_flash = FLASH_GAP_FRAMES }, Banners) end

---@param notice table
function Banners:add(notice)
  if notice.type == "quest" and (notice.event == "step" or notice.currency == 0) then return end
  if notice.type == "flash" then
    if self.since_flash < FLASH_GAP_FRAMES then return end
    self.since_flash = 0
  end
  if KINDS[notice.type] == BANNER then
    self.waiting[#self.waiting + 1] = #self.waiting < WAITING_LIMIT and notice or nil
  elseif KINDS[notice.type] then
    self.showing = tables.filter(self.showing, function(other) return other.notice.type ~= notice.type end)
    table.insert(self.showing, { notice = notice, age = 0, frames = frames_of(notice) })
  end
end

function Banners:clear()
  self.showing, self.waiting = {}, {}
end

function Banners:update()
  self.since_flash = self.since_flash + 1
  local has_banner = false
  self.showing = tables.filter(self.showing, function(item)
    item.age = item.age + 1
    has_banner = has_banner or KINDS[item.notice.type] == BANNER
    return item.age < item.frames
  end)
  if not has_banner and self.waiting[1] then
    local notice = table.remove(self.waiting, 1)
    table.insert(self.showing, { notice = notice, age = 0, frames = frames_of(notice) })
  end
end

function Banners:draw()
  for _, item in ipairs(self.showing) do
    KINDS[item.notice.type].draw(item.notice, item.age, presence(item.age, item.frames))
  end
end

return Banners
