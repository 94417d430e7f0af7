-- The pause screen: a menu, the build, and the stats as they are now.

local app = require "ui.app"
local describe = require "ui.describe"
local paint = require "ui.paint"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"
local widgets = require "ui.widgets"

local pause = {}

local BUILD, STATS = paint.box(6, 52, 232, 288), paint.box(402, 52, 232, 288)
local INSET = 24

---@param status table
local function draw_build(status)
  paint.frame("panel", BUILD)
  local rows = {}
  for _, group in ipairs { { "weapon", status.weapons }, { "passive", status.passives } } do
    for _, held in ipairs(group[2]) do
      table.insert(rows, { definition = app.definition(group[1], held.id), level = held.level })
    end
  end

  local pitch = math.min((BUILD.height - 2 * INSET) // math.max(#rows, 1), 34)
  for index, row in ipairs(rows) do
    local y, most = BUILD.y + INSET + (index - 0.5) * pitch, row.definition.max_level or row.level
    paint.icon(row.definition.icon, BUILD.x + INSET + 12, y, pitch >= 32 and 32 or 24)
    text.line(text.pick(row.definition.name), BUILD.x + INSET + 30, y - 7, { font = "small", width = 98 })
    paint.pips(BUILD.x + BUILD.width - INSET - 7 * math.min(most, 8) + 2, y, row.level, most)
  end
end

---The player's own stats, then the bonuses that every weapon gets.
---@param session Session
---@return { name: string, value: string }[]
local function stat_rows(session)
  local values, bonuses = session:ask "stats"
  return tables.map(app.registry():list "stat", function(stat)
    local value = values[stat.id]
    if stat.quiet and (value or stat.default) == stat.default then return nil end
    if value and (value ~= 0 or stat.format ~= "whole") then
      return { name = text.pick(stat.name), value = describe.value(stat, value) }
    end
    local bonus = not value and bonuses[stat.id]
    return bonus and { name = text.pick(stat.name), value = describe.bonus_value(stat, bonus, 1) } or nil
  end)
end

---@param session Session
local function draw_stats(session)
  paint.frame("panel", STATS)
  local rows = stat_rows(session)
  local pitch = math.max(math.min((STATS.height - 2 * INSET) // #rows, 18), 12)
  for index = 1, math.min(#rows, (STATS.height - 2 * INSET) // pitch) do
    local y, font = STATS.y + INSET + (index - 1) * pitch, pitch >= 15 and "body" or "small"
    text.line(rows[index].name, STATS.x + INSET + 4, y, { font = font, color = paint.DIM, width = 108 })
    text.line(rows[index].value, STATS.x + STATS.width - INSET - 4, y, { font = font, align = "right", width = 68 })
  end
end

---@param session Session
---@param suspend? function nil for a run that cannot be kept
---@return Screen
function pause.new(session, suspend)
  local function give_up()
    widgets.confirm(text.of "pause.give_up_question", function()
      screens.pop_to "night"
      session:command "give_up"
    end)
  end

  local entries = {
    { id = "pause.continue", press = screens.pop },
    { id = "menu.settings", press = function() routes.open "settings" end },
    { id = "pause.give_up", press = give_up },
  }
  if app.registry():list("quest")[1] then
    table.insert(entries, 2, { id = "title.journal", press = function() routes.open "journal" end })
  end
  if routes.listed_in("pause")[1] then
    table.insert(
      entries,
      #entries,
      { id = "title.extras", press = function() routes.open("extras", { arguments = { "pause" } }) end }
    )
  end
  if suspend then table.insert(entries, #entries, { id = "pause.suspend", press = suspend }) end

  return {
    name = "pause",
    is_overlay = true,
    back = screens.pop,
    widgets = function() return widgets.menu(paint.box(256, 160, 132, widgets.BUTTON_HEIGHT), entries) end,
    act = function(_, action)
      if action == "pause" then screens.pop() end
      return action == "pause"
    end,
    draw = function()
      local status = session:ask "status"
      paint.veil(0.8)
      paint.heading(text.of "pause.title", 10)
      text.line(time.format(status.seconds), app.WIDTH / 2, 88, { font = "large", align = "center" })
      text.line(
        text.of("hud.level", { level = status.level }),
        app.WIDTH / 2,
        122,
        { font = "bold", align = "center", color = paint.SKY }
      )
      draw_build(status)
      draw_stats(session)
    end,
  }
end

return pause
