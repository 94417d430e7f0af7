-- What is drawn over the fight: bars, the build, the clock, the boss's health, and arrows to what is off screen.

local app = require "ui.app"
local arrows = require "ui.arrows"
local draw = require "native.draw"
local input = require "ui.input"
local pack_actions = require "ui.pack_actions"
local pack_hud = require "ui.pack_hud"
local paint = require "ui.paint"
local query = require "native.query"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"
local tracker = require "ui.tracker"

local hud = { PAUSE_BUTTON = paint.box(610, 332, 24, 22) }

local OUTLINED = { font = "bold", outline = paint.SILHOUETTE }
local LOW_HEALTH = 0.3
local CROWD = 10

---@param share number
---@return integer color from red to green
local function health_color(share)
  local red, green = math.min(2 - 2 * share, 1), math.min(2 * share, 1)
  return 0xFF000038 | math.floor(90 + 140 * red) << 16 | math.floor(40 + 160 * green) << 8
end

---@param status table
local function draw_health(status)
  local share = status.health / status.max_health
  paint.bar(paint.box(14, 15, 84, 18), share, health_color(share))
  draw.sprite(paint.ui "heart", 13, 24, { scale = share < LOW_HEALTH and 1 + 0.25 * paint.pulse(2) or 1 })
  local figures = ("%.0f/%.0f"):format(math.ceil(status.health), math.ceil(status.max_health))
  text.line(figures, 59, 17, { font = "small", align = "center", outline = paint.SILHOUETTE })

  if share > 0 and share < 1 then
    local x, y = arrows.on_screen(query.player())
    draw.rect(x - 17, y + 22, 34, 6, paint.SILHOUETTE)
    draw.rect(x - 16, y + 23, math.ceil(32 * share), 4, health_color(share))
  end
end

---@param kind string
---@param held { id: string, level: integer }[]
---@param first Box
---@param slots integer
---@param is_column? boolean
function hud.draw_slots(kind, held, first, slots, is_column)
  for index = 1, math.max(slots, #held) do
    local across, down = is_column and 0 or index - 1, is_column and index - 1 or 0
    local slot = paint.box(first.x + across * first.width, first.y + down * first.height, first.width, first.height)
    paint.frame("slot", slot, held[index] and paint.WHITE or 0x70FFFFFF)
    if held[index] then
      local definition = app.definition(kind, held[index].id)
      paint.icon(definition.icon, slot.x + slot.width / 2, slot.y + slot.height / 2, slot.width >= 30 and 32 or 24)
      local is_top = held[index].level >= (definition.max_level or math.huge)
      local style =
        { font = "small", align = "right", outline = paint.SILHOUETTE, color = is_top and paint.GOLD or nil }
      text.line(
        definition.evolves_from and "★" or tostring(held[index].level),
        slot.x + slot.width - 1,
        slot.y + slot.height - 12,
        style
      )
    end
  end
end

---@param boss table
local function draw_boss_bar(boss)
  local name = text.pick(app.definition("boss", boss.id).name)
  local width =
    text.line(name, app.WIDTH / 2, 322, { font = "bold", align = "center", outline = paint.SILHOUETTE, width = 220 })
  draw.sprite(paint.ui "flourish", app.WIDTH / 2 - width / 2 - 30, 330)
  draw.sprite(paint.ui "flourish", app.WIDTH / 2 + width / 2 + 30, 330, { mirrored = true })
  paint.bar(paint.box(176, 339, 288, 14), boss.share, paint.BLOOD)
end

---@param status table
local function draw_indicators(status)
  local left, top, right, bottom = query.view()
  local middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
  local sides = { { right + 1, middle_y }, { middle_x, bottom + 1 }, { left - 1, middle_y }, { middle_x, top - 1 } }
  for side, count in ipairs { select(2, query.census()) } do
    if count >= CROWD then
      arrows.point_to({ x = sides[side][1], y = sides[side][2] }, paint.faded(0xFFF0504A, 0.4 + count / 100))
    end
  end

  for _, pickup in ipairs(status.pickups) do
    arrows.point_to(pickup, paint.GOLD, paint.clip(app.definition("pickup", pickup.id).sprite))
  end
  for _, elite in ipairs(status.elites) do
    arrows.point_to(elite, 0xFFC77DFF)
  end
  for _, boss in ipairs(status.bosses) do
    if boss.x then arrows.point_to(boss, paint.GOLD, paint.ui "boss_mark") end
  end
end

---The usual HUD, by the names with which a pack's element may replace a part.
---@type { name: string, stays_under_menu?: boolean, stays_in_peace?: boolean, draw: fun(status: table) }[]
local PARTS = {
  { name = "quests", stays_in_peace = true, draw = tracker.draw },
  {
    name = "experience",
    stays_under_menu = true,
    draw = function(status) paint.bar(paint.box(0, 0, app.WIDTH, 12), status.experience, paint.SKY) end,
  },
  { name = "health", stays_under_menu = true, draw = draw_health },
  {
    name = "build",
    draw = function(status)
      hud.draw_slots("weapon", status.weapons, paint.box(102, 13, 30, 30), app.game().weapon_slots)
      hud.draw_slots("passive", status.passives, paint.box(5, 329, 26, 26), app.game().passive_slots)
    end,
  },
  {
    name = "clock",
    draw = function(status)
      local style = { font = "large", align = "center", outline = paint.SILHOUETTE }
      text.line(time.format(status.seconds), app.WIDTH / 2 + 4, 10, style)
    end,
  },
  {
    name = "counters",
    draw = function(status)
      text.line(text.of("hud.level", { level = status.level }), 376, 16, OUTLINED)
      paint.counter("shard", status.currency, 632, 16)
      paint.counter("skull", status.kills, 566, 16)
    end,
  },
  {
    name = "boss",
    draw = function(status)
      local arrived = tables.find(status.bosses, function(boss) return boss.share end)
      if arrived then draw_boss_bar(arrived) end
    end,
  },
}

---@param status table
---@param is_under_menu? boolean leaves the middle clear for a heading
function hud.draw(status, is_under_menu)
  if not status.is_peaceful then
    draw.rect(0, 0, app.WIDTH, 44, 0x901A0F28)
    draw.rect(0, 44, app.WIDTH, 2, 0x501A0F28)
  end
  if app.settings.indicators and not is_under_menu then draw_indicators(status) end

  local is_replaced = pack_hud.replaced()
  for _, part in ipairs(PARTS) do
    local is_left_out = is_under_menu and not part.stays_under_menu or status.is_peaceful and not part.stays_in_peace
    if not (is_replaced[part.name] or is_left_out) then part.draw(status) end
  end
  if is_under_menu then return end

  pack_hud.draw(status)
  if input.device == "mouse" then
    local button = hud.PAUSE_BUTTON
    pack_actions.draw(status)
    paint.frame("button", button)
    draw.rect(button.x + 8, button.y + 6, 3, 10, paint.CREAM)
    draw.rect(button.x + 13, button.y + 6, 3, 10, paint.CREAM)
  end
end

return hud
