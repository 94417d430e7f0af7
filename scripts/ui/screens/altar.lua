-- The altar, where currency buys upgrades that last.

local app = require "ui.app"
local describe = require "ui.describe"
local draw = require "native.draw"
local paint = require "ui.paint"
local profile = require "rules.profile"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local altar = {}

local LIST, PANEL = paint.box(12, 50, 362, 272), paint.box(386, 224, 248, 118)
local GLOW_FRAMES = 40

---@param widget Widget
---@param frames integer since the purchase
local function draw_glow(widget, frames)
  local share = frames / GLOW_FRAMES
  draw.rect(widget.x + 3, widget.y + 3, widget.width - 6, widget.height - 6, paint.faded(paint.GOLD, 0.5 * (1 - share)))
  for spark = 1, 10 do
    local angle, distance = math.rad(spark * 36), 44 * paint.ease(share)
    local options = { time = share / 2, tint = paint.faded(paint.WHITE, 2 - 2 * share), scale = 2 }
    draw.sprite(
      paint.ui "glint",
      widget.x + 22 + math.cos(angle) * distance,
      widget.y + 16 + math.sin(angle) * distance,
      options
    )
  end
end

---@param screen Screen
---@param upgrade Definition
---@return table row
local function row_for(screen, upgrade)
  local data = app.progress.profile
  local price = profile.price_of(data, upgrade)

  local function buy()
    if not profile.buy(data, upgrade) then return false end
    app.progress:save()
    sound.play "purchase"
    screen.bought = { id = upgrade.id, at = screen.age }
  end

  local function draw_row(widget, is_focused)
    widgets.draw_plate(widget, is_focused)
    paint.icon(upgrade.icon, widget.x + 22, widget.y + 16, 32)
    local name_style = { font = "bold", color = is_focused and paint.GOLD or paint.CREAM, width = 146 }
    text.line(text.pick(upgrade.name), widget.x + 44, widget.y + 3, name_style)
    paint.pips(widget.x + 44, widget.y + 23, profile.level_of(data, upgrade), #upgrade.costs)
    text.line(
      describe.bonuses(upgrade.bonus, 1)[1] or "",
      widget.x + 194,
      widget.y + 9,
      { font = "small", color = paint.MINT, width = 104 }
    )

    local right = widget.x + widget.width - 12
    local color = not price and paint.GOLD or price > data.currency and 0xFFF0504A or paint.CREAM
    local width = text.line(
      price and text.count(price) or text.of "altar.top",
      right,
      widget.y + 8,
      { font = "bold", align = "right", color = color }
    )
    if price then draw.sprite(paint.ui "shard", right - width - 9, widget.y + 16) end
    local frames = screen.bought and screen.bought.id == upgrade.id and screen.age - screen.bought.at
    if frames and frames < GLOW_FRAMES then draw_glow(widget, frames) end
  end

  return { id = upgrade.id, is_quiet = true, press = buy, draw = draw_row }
end

---@param upgrade Definition
local function draw_details(upgrade)
  paint.frame("panel", PANEL)
  local level = profile.level_of(app.progress.profile, upgrade)
  local x, width = PANEL.x + 26, PANEL.width - 52
  text.paragraph(text.pick(upgrade.text), paint.box(x, PANEL.y + 20, width, 48))
  text.line(
    text.of("altar.level", { level = level, most = #upgrade.costs }),
    x,
    PANEL.y + 70,
    { font = "small", color = paint.DIM }
  )
  local so_far = level > 0 and table.concat(describe.bonuses(upgrade.bonus, level), ", ") or ""
  text.line(so_far, x, PANEL.y + 84, { font = "small", color = paint.MINT, width = width })
end

---@return Widget
local function refund_button()
  local value = profile.refund_value(app.progress.profile)
  local function refund()
    profile.refund(app.progress.profile)
    app.progress:save()
  end
  return widgets.button("altar.refund", paint.box(242, 328, 132, widgets.BUTTON_HEIGHT), {
    is_disabled = value == 0,
    press = function() widgets.confirm(text.of("altar.refund_question", { count = text.count(value) }), refund) end,
  })
end

---@return Screen
function altar.new()
  return {
    name = "altar",
    back = screens.pop,
    widgets = function(screen)
      local rows = tables.map(app.registry():list "upgrade", function(upgrade) return row_for(screen, upgrade) end)
      return tables.append(widgets.list(screen, LIST, 34, rows), { widgets.back_button(screen), refund_button() })
    end,
    draw = function(screen)
      paint.menu_backdrop()
      paint.backdrop "altar"
      paint.heading(text.of "title.altar", 6)
      paint.counter("shard", app.progress.profile.currency, 626, 16)
      local upgrade = app.registry():get("upgrade", screen.focus)
      if upgrade then draw_details(upgrade) end
    end,
  }
end

return altar
