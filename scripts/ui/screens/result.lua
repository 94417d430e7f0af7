-- The page that closes a run: what it came to, what each weapon did, and what it opened.

local app = require "ui.app"
local draw = require "native.draw"
local hud = require "ui.hud"
local paint = require "ui.paint"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"
local widgets = require "ui.widgets"

local result = {}

local PAGE = paint.box(30, 8, 580, 316)
local LEFT, RIGHT, TOP = PAGE.x + 34, PAGE.x + 250, PAGE.y + 62
local COUNT_UP_FRAMES = 45
local WEAPONS_HEIGHT, LEAST_PITCH = 180, 15

---@param outcome table
---@param earned integer
---@param share number how far the figures have counted up
local function draw_figures(outcome, earned, share)
  local rows = {
    { "hourglass", "result.time", time.format(outcome.seconds * share) },
    { "heart", "result.level", text.count(outcome.level * share) },
    { "skull", "result.kills", text.count(outcome.kills * share) },
    { "shard", "result.currency", text.count(earned * share) },
  }
  for index, row in ipairs(rows) do
    local y = TOP + (index - 1) * 22
    draw.sprite(paint.ui(row[1]), LEFT + 8, y + 8)
    text.line(text.of(row[2]), LEFT + 22, y, { color = paint.INK, width = 116 })
    text.line(row[3], LEFT + 192, y, { font = "bold", color = paint.INK, align = "right" })
  end
end

---@param outcome table
---@param reward integer
---@param unlocked Definition[]
local function draw_news(outcome, reward, unlocked)
  local key = app.is_practice and "result.practice" or outcome.outcome == "won" and "result.bonus_won" or "result.bonus"
  text.line(
    text.of(key, { count = text.count(reward) }),
    LEFT,
    TOP + 86,
    { font = "small", color = paint.FADED_INK, width = 200 }
  )

  local lines = tables.map(unlocked, function(definition)
    local news = definition.kind == "achievement" and "run.achievement" or "result.unlocked"
    return text.of(news, { name = text.pick(definition.name) })
  end)
  for _, id in ipairs(outcome.clues) do
    table.insert(lines, text.of("run.clue", { name = text.pick(app.definition("clue", id).name) }))
  end
  local y, bottom = TOP + 108, PAGE.y + PAGE.height - 24
  for index, line in ipairs(lines) do
    if y + 39 > bottom and index < #lines then
      return text.line(
        text.of("errors.more", { count = #lines - index + 1 }),
        LEFT,
        y,
        { font = "small", color = paint.FADED_INK }
      )
    end
    y = y
      + 2
      + text.paragraph(
        line,
        paint.box(LEFT, y, 196, 26),
        { font = "small", color = index <= #unlocked and paint.BLOOD or paint.LEAF }
      )
  end
end

---@param used table[]
---@param share number
local function draw_weapons(used, share)
  local weapons = tables.append({}, used)
  table.sort(weapons, function(a, b) return a.damage > b.damage end)
  local heading = { font = "small", color = paint.FADED_INK, align = "right" }
  text.line(text.of "result.damage", RIGHT + 236, TOP - 6, heading)
  text.line(text.of "result.per_second", RIGHT + 296, TOP - 6, heading)

  local pitch = math.max(math.min(WEAPONS_HEIGHT // math.max(#weapons, 1), 27), LEAST_PITCH)
  for index = 1, math.min(#weapons, WEAPONS_HEIGHT // pitch) do
    local weapon, y = weapons[index], TOP + 10 + (index - 1) * pitch
    local definition = app.definition("weapon", weapon.id)
    draw.rect(
      RIGHT + 28,
      y + 1,
      270 * share * weapon.damage / math.max(weapons[1].damage, 1),
      math.min(pitch - 1, 16),
      0x30C21E2B
    )
    paint.icon(definition.icon, RIGHT + 12, y + 9, pitch >= 22 and 24 or 16)
    text.line(text.pick(definition.name), RIGHT + 31, y + 1, { color = paint.INK, width = 108 })
    local level = definition.evolves_from and "★" or text.of("hud.level", { level = weapon.level })
    text.line(level, RIGHT + 142, y + 2, { font = "small", color = paint.FADED_INK })
    local figures = { font = "bold", color = paint.INK, align = "right", width = 64 }
    text.line(text.count(weapon.damage * share), RIGHT + 236, y + 1, figures)
    text.line(text.count(weapon.damage * share / math.max(weapon.seconds, 1)), RIGHT + 296, y + 1, figures)
  end
end

---@param outcome table the run's result
---@param unlocked Definition[]
---@param on_done function
---@return Screen
function result.new(outcome, unlocked, on_done)
  local reward = app.progress:reward_for(outcome)
  sound.music(app.game().music.result)
  return {
    name = "result",
    deaf_frames = 20,
    widgets = function()
      return { widgets.button("pause.continue", paint.box(254, 328, 132, widgets.BUTTON_HEIGHT), { press = on_done }) }
    end,
    draw = function(screen)
      local share, has_won = paint.ease(screen.age / COUNT_UP_FRAMES), outcome.outcome == "won"
      paint.menu_backdrop()
      paint.frame("page", PAGE)
      paint.heading(
        text.of(has_won and "result.title.won" or "result.title"),
        PAGE.y + 16,
        { color = has_won and paint.BLOOD or paint.INK }
      )
      local has_news = unlocked[1] or outcome.clues[1]
      local portrait = app.definition("character", outcome.character).portrait
      paint.icon(portrait, LEFT + 96, PAGE.y + 236, 128, has_news and 0x28FFFFFF or nil)
      draw_figures(outcome, outcome.currency + reward, share)
      draw_news(outcome, reward, unlocked)
      draw_weapons(outcome.weapons, share)
      hud.draw_slots("passive", outcome.passives, paint.box(RIGHT, PAGE.y + 262, 32, 32), 0)
    end,
  }
end

return result
