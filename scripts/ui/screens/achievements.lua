-- The achievements, with how far each has got.

local app = require "ui.app"
local paint = require "ui.paint"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local achievements = {}

local LIST, PITCH = paint.box(70, 50, 500, 274), 46
local BAR_WIDTH = 110
local UNEARNED_TINT = 0xFF4A3860

---@param achievement Definition
---@return boolean
local function is_earned(achievement) return app.progress.profile.story.achieved[achievement.id] == true end

---@param achievement Definition
---@param widget Widget
local function draw_progress(achievement, widget)
  local progress, right = app.progress.profile.bests[achievement.id] or 0, widget.x + widget.width - 14
  if is_earned(achievement) then
    return text.line(
      text.of "achievements.earned",
      right,
      widget.y + 6,
      { font = "small", color = paint.MINT, align = "right" }
    )
  end
  if achievement.goal <= 1 or achievement.hidden then return end
  local figures = text.count(progress) .. " / " .. text.count(achievement.goal)
  paint.bar(paint.box(right - BAR_WIDTH, widget.y + 7, BAR_WIDTH, 12), progress / achievement.goal, paint.SKY)
  text.line(figures, right - BAR_WIDTH - 6, widget.y + 6, { font = "small", color = paint.DIM, align = "right" })
end

---@param achievement Definition
---@return table row
local function row_for(achievement)
  local is_secret = achievement.hidden and not is_earned(achievement)
  local function draw_row(widget, is_focused)
    widgets.draw_plate(widget, is_focused)
    local tint = is_secret and paint.SILHOUETTE or not is_earned(achievement) and UNEARNED_TINT or nil
    paint.icon(achievement.icon, widget.x + 26, widget.y + widget.height / 2, 32, tint)
    local color = is_earned(achievement) and paint.GOLD or paint.CREAM
    local name = is_secret and "? ? ?" or text.pick(achievement.name)
    text.line(name, widget.x + 50, widget.y + 5, { font = "bold", color = color, width = 220 })
    local words = is_secret and text.of "achievements.secret" or text.pick(achievement.text)
    text.line(words, widget.x + 50, widget.y + 22, { color = paint.DIM, width = widget.width - 64 })
    draw_progress(achievement, widget)
  end
  return { id = achievement.id, draw = draw_row }
end

---@return Screen
function achievements.new()
  return {
    name = "achievements",
    back = screens.pop,
    widgets = function(screen)
      local rows = tables.map(app.registry():list "achievement", row_for)
      return tables.append(widgets.list(screen, LIST, PITCH, rows), { widgets.back_button(screen) })
    end,
    draw = function()
      local all = app.registry():list "achievement"
      paint.menu_backdrop()
      paint.heading(text.of "title.achievements", 6)
      local tally = ("%d / %d"):format(#tables.filter(all, is_earned), #all)
      text.line(tally, app.WIDTH / 2, 332, { font = "bold", align = "center" })
    end,
  }
end

return achievements
