-- Choosing who to play as.

local app = require "ui.app"
local describe = require "ui.describe"
local draw = require "native.draw"
local formula = require "rules.formula"
local paint = require "ui.paint"
local profile = require "rules.profile"
local routes = require "ui.routes"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local characters = {}

local PAGE = paint.box(222, 52, 400, 272)
local BARS = { "max_health", "move_speed", "damage" }
local INK = { color = paint.INK }

---@param character Definition
---@return boolean
local function is_open(character) return profile.is_unlocked(app.progress.profile, character) end

---@param character Definition
local function draw_bars(character)
  local totals = {}
  formula.add(totals, character.bonus, 1)
  for index, id in ipairs(BARS) do
    local stat, y = app.definition("stat", id), PAGE.y + 188 + index * 16
    local value = formula.value(stat, character.stats[id], totals)
    text.line(text.pick(stat.name), PAGE.x + 26, y - 2, { color = paint.INK, width = 80 })
    paint.bar(paint.box(PAGE.x + 108, y, 80, 12), value / stat.default - 0.4, paint.BLOOD)
  end
end

---@param character Definition
local function draw_gifts(character)
  local weapon, x, y = app.definition("weapon", character.weapon), PAGE.x + 204, PAGE.y + 176
  paint.icon(weapon.icon, x + 16, y + 16, 32)
  text.line(text.of "characters.weapon", x + 38, y, { font = "small", color = paint.FADED_INK })
  text.line(text.pick(weapon.name), x + 38, y + 13, { font = "bold", color = paint.INK, width = 136 })
  if not character.perk then return end
  text.line(text.pick(character.perk.name), x, y + 40, { font = "bold", color = paint.INK, width = 174 })
  local effect = table.concat(describe.bonuses(character.perk.bonus, 1), ", ")
  text.line(effect, x, y + 56, { color = paint.LEAF, width = 174 })
end

---@param character Definition
local function draw_page(character)
  paint.frame("page", PAGE)
  paint.frame("slot", paint.box(PAGE.x + 24, PAGE.y + 24, 136, 136))
  paint.icon(
    character.portrait or character.sprite,
    PAGE.x + 92,
    PAGE.y + 93,
    128,
    not is_open(character) and 0xFF000000 or nil
  )

  local x = PAGE.x + 172
  local name = is_open(character) and text.pick(character.name) or "? ? ?"
  text.line(name, x, PAGE.y + 14, { font = "title", color = paint.INK, width = 170 })
  if not is_open(character) then
    text.paragraph(text.pick(character.unlock.text), paint.box(x, PAGE.y + 66, 200, 96), { color = paint.BLOOD })
    return
  end

  text.paragraph(text.pick(character.text), paint.box(x, PAGE.y + 60, 204, 80), INK)
  if character.quote then
    text.paragraph(
      "“" .. text.pick(character.quote) .. "”",
      paint.box(x, PAGE.y + 142, 204, 32),
      { color = paint.BLOOD }
    )
  end
  draw_bars(character)
  draw_gifts(character)
end

---@param screen Screen
---@param character Definition
---@return table row
local function row_for(screen, character)
  return {
    id = character.id,
    press = function()
      if not is_open(character) then return false end
      routes.open_stages(character.id)
    end,
    draw = function(widget, is_focused)
      widgets.draw_plate(widget, is_focused)
      local is_walking = is_focused and is_open(character)
      local options = { time = screen.age / 60, tint = not is_open(character) and paint.SILHOUETTE or nil }
      draw.sprite(
        paint.clip(character.sprite, is_walking and "walk_down|walk|idle|*" or nil),
        widget.x + 26,
        widget.y + 21,
        options
      )
      local style = { font = "bold", color = is_focused and paint.GOLD or paint.CREAM, width = 110 }
      text.line(is_open(character) and text.pick(character.name) or "? ? ?", widget.x + 52, widget.y + 13, style)
      if not is_open(character) then draw.sprite(paint.ui "lock", widget.x + widget.width - 18, widget.y + 21) end
    end,
  }
end

---@return Screen
function characters.new()
  return {
    name = "characters",
    back = screens.pop,
    widgets = function(screen)
      local rows = tables.map(
        app.registry():list "character",
        function(character) return row_for(screen, character) end
      )
      return tables.append(widgets.list(screen, paint.box(18, 56, 190, 264), 44, rows), { widgets.back_button(screen) })
    end,
    draw = function(screen)
      paint.menu_backdrop()
      paint.heading(text.of "characters.title", 10)
      screen.shown = app.registry():get("character", screen.focus) and screen.focus or screen.shown
      local character = app.registry():get("character", screen.shown)
      if character then draw_page(character) end
    end,
  }
end

return characters
