-- The title: the village by day, slowly turning to night.

local app = require "ui.app"
local draw = require "native.draw"
local night = require "ui.screens.night"
local paint = require "ui.paint"
local routes = require "ui.routes"
local sound = require "ui.sound"
local tables = require "core.tables"
local text = require "ui.text"
local time = require "core.time"
local widgets = require "ui.widgets"

local title = {}

local DUSK_STARTS, DUSK_SECONDS = 3, 9
local CREDITS_CODE = { "up", "up", "down", "down", "left", "right", "left", "right" }

---@param module string
---@return function
local function opener(module)
  return function() routes.open(module) end
end

---A new night would replace the suspended one, so that is paid out first.
local function start_night()
  local suspended = app.progress.suspended
  if not suspended then return opener "characters"() end
  widgets.confirm(text.of "title.abandon", function()
    app.progress:credit(suspended.result, suspended.id)
    opener "characters"()
  end)
end

---What every title has, even a game's own, so that no pack can hide the way to switch it off.
---@return Widget[]
function title.corner_buttons()
  local names = { "mods", app.library.game_ids[2] and "games" or nil }
  names[#names + 1] = routes.listed_in("extras")[1] and "extras" or nil
  return tables.map(names, function(name, index)
    local box = paint.box(12, 340 - 27 * index, 96, widgets.BUTTON_HEIGHT)
    return widgets.button("title." .. name, box, { press = opener(name) })
  end)
end

---Opens the credits once the last presses spell their code. Every title does this, even a game's own.
---@param screen Screen
---@param action string
---@return boolean has_opened
function title.watch_for_code(screen, action)
  if action == "point" then return false end
  screen.presses = tables.joined(screen.presses, { action })
  if #screen.presses > #CREDITS_CODE then table.remove(screen.presses, 1) end
  if not (tables.equal(screen.presses, CREDITS_CODE) and app.game().credits[1]) then return false end
  screen.presses = nil
  sound.play "clue"
  routes.open "credits"
  return true
end

---@return Widget[] buttons for the parts of a story that the game has
local function story_buttons()
  local names = { app.registry():list("achievement")[1] and "achievements" or nil }
  names[#names + 1] = app.registry():list("quest")[1] and "journal" or nil
  return tables.map(names, function(name, index)
    local box = paint.box(512, 340 - 27 * index, 116, widgets.BUTTON_HEIGHT)
    return widgets.button("title." .. name, box, { press = opener(name) })
  end)
end

---@return Widget[]
local function menu()
  local entries = {
    { id = "title.start", press = start_night },
    { id = "title.altar", press = opener "altar" },
    { id = "title.library", press = opener "library" },
    { id = "menu.settings", press = opener "settings" },
    { id = "title.quit", press = function() app.is_closing = true end },
  }
  local suspended = app.progress.suspended
  if suspended then
    local label = text.of("title.resume", { time = time.format(suspended.result.seconds) })
    table.insert(entries, 1, { id = "title.resume", label = label, press = night.resume })
  end
  local first = paint.box(240, 340 - 27 * #entries, 160, widgets.BUTTON_HEIGHT)
  return tables.joined(widgets.menu(first, entries), title.corner_buttons(), story_buttons())
end

---@param screen Screen
local function draw_title(screen)
  local dusk = (app.seconds() - DUSK_STARTS) / DUSK_SECONDS
  if dusk < 1 then paint.backdrop "title" end
  if dusk > 0 then paint.backdrop("title_night", dusk) end

  local y = 70 - 16 * (1 - paint.ease(screen.age / 40))
  local logo = paint.clip(app.game().pictures.logo, text.language .. "|*")
  if logo == 0 then return paint.heading(text.pick(app.game().name), y - 16) end
  draw.sprite(logo, app.WIDTH / 2, y)
end

---@return Screen
function title.new()
  return {
    name = "title",
    draw = draw_title,
    widgets = menu,
    act = title.watch_for_code,
    update = function() sound.music(app.game().music.title) end,
  }
end

return title
