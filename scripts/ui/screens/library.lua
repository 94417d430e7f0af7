-- The library: a storybook of the clues, with the evolutions that have been discovered at its back.

local app = require "ui.app"
local draw = require "native.draw"
local paint = require "ui.paint"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local library = {}

local LEFT, RIGHT = paint.box(24, 48, 296, 274), paint.box(320, 48, 296, 274)
local INSET = 30
local RECIPES_PER_PAGE = 4
local TURN_FRAMES = 12

---@param clue Definition
local function draw_clue(clue)
  local is_found = app.progress.profile.clues[clue.id]
  local middle = LEFT.x + LEFT.width / 2
  local clip = paint.clip(clue.picture)
  local width, height = draw.measure_sprite(clip)
  local scale = math.max(math.min(224 // math.max(width, 1), 160 // math.max(height, 1)), 1)
  local y = LEFT.y + 112
  draw.sprite(clip, middle, y, { scale = scale, tint = not is_found and 0x503B2950 or nil })
  if not is_found then draw.sprite(paint.ui "lock", middle, y, { scale = 2 }) end

  local name = is_found and text.pick(clue.name) or "? ? ?"
  text.line(
    name,
    middle,
    LEFT.y + 190,
    { font = "title", align = "center", color = paint.INK, width = LEFT.width - 2 * INSET }
  )
  local box = paint.box(RIGHT.x + INSET, RIGHT.y + INSET + 4, RIGHT.width - 2 * INSET, RIGHT.height - 2 * INSET - 4)
  if is_found then return text.paragraph(text.pick(clue.text), box, { color = paint.INK }) end
  box.y, box.height = box.y + 80, 96
  text.paragraph(
    clue.hint and text.pick(clue.hint) or text.of "library.missing",
    box,
    { color = paint.FADED_INK, align = "center" }
  )
end

---@param evolution Definition
---@param x number
---@param y number
local function draw_recipe(evolution, x, y)
  local is_known = app.progress.profile.recipes[evolution.id]
  local unknown = not is_known and 0xFF3B2950 or nil
  local ink = { font = "bold", color = paint.FADED_INK }
  paint.icon(app.definition("weapon", evolution.evolves_from.weapon).icon, x + 16, y, 32)
  text.line("+", x + 35, y - 8, ink)
  if is_known then
    paint.icon(app.definition("passive", evolution.evolves_from.passive).icon, x + 62, y, 32)
  else
    text.line("?", x + 62, y - 16, { font = "large", color = paint.FADED_INK, align = "center" })
  end
  text.line("→", x + 81, y - 8, { color = paint.FADED_INK })
  paint.icon(evolution.icon, x + 112, y, 32, unknown)
  text.paragraph(
    is_known and text.pick(evolution.name) or "? ? ?",
    paint.box(x + 134, y - 8, 104, 32),
    { font = "bold", color = paint.INK }
  )
end

---@param evolutions Definition[] at most two pages of them
local function draw_recipes(evolutions)
  text.line(
    text.of "library.recipes",
    LEFT.x + LEFT.width / 2,
    LEFT.y + 14,
    { font = "title", align = "center", color = paint.INK, width = 220 }
  )
  local hint = paint.box(RIGHT.x + INSET, RIGHT.y + 28, RIGHT.width - 2 * INSET - 16, 39)
  text.paragraph(text.of "library.recipe_hint", hint, { font = "small", color = paint.FADED_INK })
  for index, evolution in ipairs(evolutions) do
    local page = index <= RECIPES_PER_PAGE and LEFT or RIGHT
    draw_recipe(evolution, page.x + INSET, page.y + 92 + (index - 1) % RECIPES_PER_PAGE * 44)
  end
end

---@return function[] spreads each draws two facing pages
local function spreads()
  local list = tables.map(app.registry():list "clue", function(clue)
    return function() draw_clue(clue) end
  end)
  local evolutions = tables.filter(app.registry():list "weapon", function(weapon) return weapon.evolves_from end)
  for first = 1, #evolutions, 2 * RECIPES_PER_PAGE do
    table.insert(
      list,
      function() draw_recipes(table.move(evolutions, first, first + 2 * RECIPES_PER_PAGE - 1, 1, {})) end
    )
  end
  return list
end

---@param screen Screen
---@param step integer
local function turn(screen, step)
  screen.spread = (screen.spread - 1 + step) % math.max(#spreads(), 1) + 1
  screen.turned = { at = screen.age, step = step }
  sound.play "page"
end

---A blank leaf that sweeps across the book.
---@param screen Screen
local function draw_turning_leaf(screen)
  local share = screen.turned and (screen.age - screen.turned.at) / TURN_FRAMES or 1
  if share >= 1 then return end
  local reach = math.cos(share * math.pi) * screen.turned.step * RIGHT.width
  paint.frame("page", paint.box(RIGHT.x + math.min(reach, 0), RIGHT.y - 4, math.abs(reach), RIGHT.height + 8))
end

---@return Screen
function library.new()
  local STEPS = { left = -1, right = 1, wheel_up = -1, wheel_down = 1 }
  return {
    name = "library",
    spread = 1,
    back = screens.pop,
    act = function(screen, action)
      if STEPS[action] then turn(screen, STEPS[action]) end
      return STEPS[action] ~= nil
    end,
    widgets = function(screen)
      local function turner(id, x, label, step)
        local options = { label = label, is_quiet = true, press = function() turn(screen, step) end }
        return widgets.button(id, paint.box(x, 328, 44, widgets.BUTTON_HEIGHT), options)
      end
      return { turner("next", 356, "→", 1), turner("previous", 240, "←", -1), widgets.back_button(screen) }
    end,
    draw = function(screen)
      local list = spreads()
      paint.menu_backdrop()
      paint.heading(text.of "title.library", 6)
      paint.frame("page", LEFT)
      paint.frame("page", RIGHT)
      if list[screen.spread] then list[screen.spread]() end
      draw_turning_leaf(screen)
      text.line(
        ("%d / %d"):format(math.min(screen.spread, #list), #list),
        app.WIDTH / 2,
        332,
        { font = "bold", align = "center" }
      )
    end,
  }
end

return library
