-- The three cards of a level or a chest.

local app = require "ui.app"
local describe = require "ui.describe"
local draw = require "native.draw"
local hud = require "ui.hud"
local paint = require "ui.paint"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local cards = {}

local WIDTH, HEIGHT, GAP, TOP, MARGIN = 168, 232, 14, 62, 21
local DEAL_FRAMES, DEAL_STAGGER = 14, 3
local CHEST_SHAKES, CHEST_OPEN = 36, 96 -- frames

---@param card Card
---@param definition Definition
---@return string
local function level_line(card, definition)
  if card.kind == "pickup" then return "" end
  if definition.evolves_from and card.from == 0 then return text.of "cards.evolution" end
  if card.from == 0 and card.to == 1 then return text.of "cards.new" end
  if card.from == 0 then return text.of "cards.new" .. "  " .. text.of("hud.level", { level = card.to }) end
  return text.of("cards.level", { from = card.from, to = card.to })
end

---@param card Card
---@param definition Definition
---@return string[]
local function effects_of(card, definition)
  if card.kind == "pickup" then return { "+" .. text.count((definition.value or 0) * card.to) } end
  if card.kind == "passive" then return describe.bonuses(definition.bonus, card.to - card.from) end
  return card.from > 0 and describe.levels(definition, card.from, card.to) or {}
end

---The other half of each recipe that the player knows, and what it makes.
---@param definition Definition
---@param x number the middle
---@param y number
local function draw_recipe(definition, x, y)
  local evolution = describe.known_recipes(definition)[1]
  if not evolution then return end
  local other_kind = definition.kind == "weapon" and "passive" or "weapon"
  text.line("+", x - 38, y - 8, { font = "bold", color = paint.FADED_INK })
  paint.icon(app.definition(other_kind, evolution.evolves_from[other_kind]).icon, x - 16, y, 24)
  text.line("→", x, y - 8, { color = paint.FADED_INK })
  paint.icon(evolution.icon, x + 28, y, 24)
end

---@param card Card
---@param box Box
---@param is_focused boolean
local function draw_card(card, box, is_focused)
  local definition = app.definition(card.kind, card.id)
  local is_new = card.from == 0 and card.kind ~= "pickup"
  if is_focused then draw.rect(box.x + 3, box.y + 10, box.width, box.height, 0x900D0716) end
  paint.frame(is_new and "card_new" or "card", box, not is_focused and 0xFFDDD2E0 or nil)

  local middle, width = box.x + box.width / 2, box.width - 2 * MARGIN
  paint.icon(definition.icon or definition.sprite, middle, box.y + 53, 64)
  text.line(
    text.pick(definition.name),
    middle,
    box.y + 87,
    { font = "bold", align = "center", color = paint.INK, width = width }
  )
  local level_style =
    { font = "small", align = "center", color = is_new and paint.BLOOD or paint.FADED_INK, width = width }
  text.line(level_line(card, definition), middle, box.y + 103, level_style)

  local y = box.y + 120
  for _, effect in ipairs(effects_of(card, definition)) do
    text.line(effect, middle, y, { font = "bold", align = "center", color = paint.LEAF, width = width })
    y = y + 15
  end
  local has_recipe = describe.known_recipes(definition)[1]
  local room = box.y + box.height - MARGIN - (has_recipe and 24 or 0) - y
  local words = text.pick(definition.text)
  if #text.wrap(words, "small", width) * 13 <= room - 2 or y == box.y + 120 then
    text.paragraph(
      words,
      paint.box(box.x + MARGIN, y + 2, width, room - 2),
      { font = "small", align = "center", color = paint.INK }
    )
  end
  draw_recipe(definition, middle, box.y + box.height - MARGIN - 11)

  if is_new then
    local glint = app.seconds() * 0.5 % 1
    draw.sprite(paint.ui "glint", box.x + 12 + (box.width - 24) * glint, box.y + 9, { time = app.seconds() })
    draw.sprite(
      paint.ui "glint",
      box.x + box.width - 12 - (box.width - 24) * glint,
      box.y + box.height - 9,
      { time = app.seconds() }
    )
  end
end

---Sends a command. The screen closes unless the same offer has only been dealt again.
---@param screen Screen
---@param command string
---@param ... any
local function send(screen, command, ...)
  screen.session:command(command, ...)
  screen.is_banishing = false
  if command == "choose" or command == "skip" or screen.session.activity ~= "choosing" then return screens.pop() end
  screen.age = screen.dealt_at
end

---@param screen Screen
---@param offer table
---@param index integer
---@return Widget
local function card_widget(screen, offer, index)
  local card = offer.cards[index]
  local x = (app.WIDTH - #offer.cards * (WIDTH + GAP) + GAP) / 2 + (index - 1) * (WIDTH + GAP)
  return tables.merged(paint.box(x, TOP, WIDTH, HEIGHT), {
    id = "card " .. index,
    is_quiet = true,
    press = function()
      if screen.is_banishing and not card.banishable then return false end
      send(screen, screen.is_banishing and "banish" or "choose", index)
    end,
    draw = function(_, is_focused)
      local dealt = paint.ease((screen.age - screen.dealt_at - (index - 1) * DEAL_STAGGER) / DEAL_FRAMES)
      local grown = is_focused and 4 or 0
      local box = paint.box(x - grown, TOP - 2 * grown + 40 * (1 - dealt) // 1, WIDTH + 2 * grown, HEIGHT + 2 * grown)
      if dealt > 0 then draw_card(card, box, is_focused) end
      if is_focused then
        draw.sprite(paint.ui "pointer", x + WIDTH / 2, TOP + HEIGHT + 3 + 2 * paint.pulse(1.5), { angle = -90 })
      end
    end,
  })
end

---@param screen Screen
---@return Widget[]
local function list_widgets(screen)
  local offer = screen.session:ask "offer"
  if not offer or screen.age < screen.dealt_at then return {} end
  local list = tables.map(offer.cards, function(_, index) return card_widget(screen, offer, index) end)

  local extras = tables.filter({
    { id = "cards.reroll", left = offer.rerolls, press = function() send(screen, "reroll") end },
    { id = "cards.skip", left = offer.skips, press = function() send(screen, "skip") end },
    {
      id = "cards.banish",
      left = offer.banishes,
      press = function()
        screen.is_banishing, screen.focus = not screen.is_banishing, "card 1"
      end,
    },
  }, function(extra) return extra.left > 0 end)
  for index, extra in ipairs(extras) do
    local box = paint.box(app.WIDTH / 2 + (index - 1 - #extras / 2) * 120 + 4, 312, 112, widgets.BUTTON_HEIGHT)
    table.insert(
      list,
      widgets.button(extra.id, box, { label = text.of(extra.id, { count = extra.left }), press = extra.press })
    )
  end
  return list
end

---@param screen Screen
local function draw_chest(screen)
  local x, y, opened = app.WIDTH / 2, app.HEIGHT / 2 + 10, screen.age - CHEST_SHAKES
  local reach = paint.ease(opened / 30)
  for ray = 1, opened > 0 and 10 or 0 do
    local degrees, scale = ray * 36 + opened * 0.6, (3 + ray % 2) * reach
    local ray_x, ray_y = math.cos(math.rad(degrees)) * 24 * scale, math.sin(math.rad(degrees)) * 24 * scale
    draw.sprite(paint.ui "ray", x + ray_x, y - 10 + ray_y, { angle = degrees, scale = scale, additive = true })
  end
  for spark = 1, opened > 0 and 28 or 0 do
    local angle, distance = math.rad(spark * 137.5), (40 + spark * 5) * reach
    local options = { time = app.seconds() + spark / 7, scale = 1 + spark % 3 }
    draw.sprite(
      paint.ui "glint",
      x + math.cos(angle) * distance * 1.4,
      y - 20 + math.sin(angle) * distance * 0.8,
      options
    )
  end

  local clip = paint.clip(app.game().pictures.chest, opened > 0 and "open|*" or nil)
  local last_frame = select(3, draw.measure_sprite(clip)) - 0.001
  local wobble = opened > 0 and 0 or math.sin(screen.age * 0.9) * screen.age / 5
  draw.sprite(clip, x, y, { scale = 6, angle = wobble, time = math.min(math.max(opened, 0) / 60, last_frame) })
end

---What is held already, to choose by.
---@param status table
local function draw_build(status)
  local game = app.game()
  hud.draw_slots("weapon", status.weapons, paint.box(6, TOP + 12, 32, 32), game.weapon_slots, true)
  hud.draw_slots("passive", status.passives, paint.box(app.WIDTH - 38, TOP + 12, 32, 32), game.passive_slots, true)
end

---@param session Session
---@return Screen
function cards.new(session)
  local reason = session:ask("offer").reason
  local dealt_at = reason == "chest" and CHEST_OPEN or 0
  return {
    name = "cards",
    is_overlay = true,
    session = session,
    dealt_at = dealt_at,
    deaf_frames = dealt_at + DEAL_FRAMES,
    widgets = list_widgets,
    act = function(screen, action)
      if action == "back" then screen.is_banishing = false end
      local is_hurried = (action == "confirm" or action == "click")
        and screen.age > DEAL_FRAMES
        and screen.age < dealt_at
      if is_hurried then screen.age = dealt_at end
      return is_hurried
    end,
    update = function(screen)
      if reason == "chest" and screen.age == 1 then sound.play "chest" end
      if session.activity ~= "choosing" then screens.pop() end -- a reload may have withdrawn the offer
    end,
    draw = function(screen)
      paint.veil(0.72 * paint.ease((screen.age + 4) / 10))
      if screen.age < dealt_at then draw_chest(screen) end
      draw_build(session:ask "status")
      paint.heading(text.of(screen.is_banishing and "cards.title.banish" or "cards.title." .. reason), 12)
    end,
  }
end

return cards
