-- Choosing among the games that are installed. Each has its own profile.

local app = require "ui.app"
local packs = require "ui.packs"
local paint = require "ui.paint"
local screens = require "ui.screens"
local tables = require "core.tables"
local text = require "ui.text"
local widgets = require "ui.widgets"

local games = {}

local LIST, PANEL = paint.box(18, 56, 230, 264), paint.box(262, 52, 362, 272)

---@return Manifest[]
local function installed()
  return tables.map(
    app.library.packs,
    function(pack) return tables.index_of(app.library.game_ids, pack.name) and pack.manifest or nil end
  )
end

---@param manifest Manifest
local function draw_details(manifest)
  local x, y, width = PANEL.x + 28, PANEL.y + 24, PANEL.width - 56
  text.line(packs.words_of(manifest, "name"), x, y, { font = "large", color = paint.GOLD, width = width })
  local key = manifest.id == app.library.game_id and "games.current" or "games.other"
  text.line(text.of(key), x, y + 34, { font = "small", color = paint.MINT, width = width })
  text.paragraph(packs.words_of(manifest, "text"), paint.box(x, y + 56, width, PANEL.height - 104))
end

---@return Screen
function games.new()
  return {
    name = "games",
    back = screens.pop,
    focus = app.library.game_id,
    widgets = function(screen)
      local rows = tables.map(installed(), function(manifest)
        local function play() return packs.switch_game(manifest.id) end
        return widgets.button(manifest.id, LIST, { label = packs.words_of(manifest, "name"), press = play })
      end)
      return tables.append(widgets.list(screen, LIST, 33, rows), { widgets.back_button(screen) })
    end,
    draw = function(screen)
      paint.menu_backdrop()
      paint.heading(text.of "title.games", 6)
      paint.frame("panel", PANEL)
      screen.shown = tables.find(installed(), function(manifest) return manifest.id == screen.focus end) or screen.shown
      if screen.shown then draw_details(screen.shown) end
    end,
  }
end

return games
