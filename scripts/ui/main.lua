-- The window's life: opening, one update for each tick, drawing, live reload, and closing.

local Progress = require "core.progress"
local Session = require "core.session"
local app = require "ui.app"
local audio = require "native.audio"
local disk = require "native.disk"
local draw = require "native.draw"
local errors = require "core.errors"
local input = require "ui.input"
local log = require "native.log"
local messages = require "ui.messages"
local mods = require "ui.screens.mods"
local night = require "ui.screens.night"
local pack_data = require "core.pack_data"
local packs = require "ui.packs"
local paint = require "ui.paint"
local preferences = require "ui.preferences"
local read_ahead = require "ui.read_ahead"
local recovery = require "ui.screens.recovery"
local routes = require "ui.routes"
local screens = require "ui.screens"
local sound = require "ui.sound"
local tables = require "core.tables"
local window = require "native.window"

---@class Wishes
---@field library Library
---@field user_folder string
---@field language? string
---@field last_tick? number
---@field is_scratch? boolean
---@field is_practice? boolean
---@field has_crashed? boolean last time, so mods have been left out and the player is asked
---@field crash_log? string the path of the one that the last process left
---@field desk? DeskOptions opens the designer's tools
---@field first_run? fun(base: table): Setup, Pilot? starts a run at once instead of showing the title

local ui = {}

local SAVE_RETRY_FRAMES = 5 * 60
local RESTING_FRAMES = 10 -- between two drawings
local NAMED_RELOADS = 3

---@type Wishes
local wishes

---Until the game's files load there is nothing to show but the errors, and a save may still mend them.
---@type Screen
local WAITING = { name = "waiting", draw = function() end, back = function() app.is_closing = true end }

local function begin()
  app.progress = Progress.open(app.library, not wishes.is_scratch and wishes.user_folder or nil)
  sound.set_rules()
  read_ahead.begin()
  if wishes.first_run then
    local setup, pilot = wishes.first_run(night.base_setup())
    night.start(setup, { pilot = pilot, is_direct = true })
  else
    routes.show_title()
    if wishes.has_crashed then screens.push(mods.offer_of_safe_mode()) end
  end
end

---It waits for the title, and so for the question of mods: the run may need them.
local function offer_recovery()
  if not (wishes.crash_log or app.progress.has_journal) then return end
  screens.push(recovery.new(wishes.crash_log))
  wishes.crash_log = nil
end

local function watch_files()
  if not app.library:watch() then log.line "vesper: some folders cannot be watched, so saving there will not reload" end
end

---@param wanted Wishes
---@return boolean? is_open
---@return string? reason
function ui.open(wanted)
  wishes, app.library, app.session, app.is_closing = wanted, wanted.library, nil, false
  app.is_scratch, app.is_practice, app.last_tick = wanted.is_scratch, wanted.is_practice, wanted.last_tick
  app.user_folder, app.is_stranded, app.transport = wanted.user_folder, false, nil
  app.desk = wanted.desk and require "tools.dev.desk"
  local is_open, reason = window.open "Vesper"
  if not is_open then return nil, reason end
  if not audio.open() then log.line "vesper: there is no sound device, so the game is silent" end

  disk.make_folders(wanted.user_folder .. "/mods")
  watch_files()
  preferences.forced_language = wanted.language
  preferences.load(wanted.user_folder .. "/settings.json")
  preferences.apply()

  if app.desk then app.desk.open(wanted.desk) end
  screens.reset(WAITING)
  if app.registry() then begin() end
  return true
end

---Leaves nothing on screen but the errors.
function ui.strand()
  app.is_stranded = true
  night.forget()
  screens.reset(WAITING)
end

---@param part string
---@param body function
---@param ... any
local function guarded(part, body, ...)
  if app.desk then return app.desk.guard(part, body, ...) end
  body(...)
end

---@param event InputEvent
local function take_event(event)
  if event.type == "drop" then return packs.take_dropped(event.name) end
  if not (app.desk and app.desk.take(event)) then input.take(event) end
end

---@param event InputEvent
function ui.input(event)
  app.touched = app.frame
  guarded("input", take_event, event)
end

---@param changes FileChange[]
local function announce(changes)
  for _, change in ipairs(changes) do
    log.line("reloaded " .. change.name)
    if #changes <= NAMED_RELOADS then messages.toast("reloaded " .. change.name) end
  end
  if #changes > NAMED_RELOADS then messages.toast(("reloaded %d files"):format(#changes)) end
end

local function reload()
  if app.desk then app.desk.reload() end
  if app.is_stranded then return end
  local had_game = app.registry() ~= nil
  watch_files()
  local old_notes, changes = app.library.notes, app.library:refresh()
  for _, note in ipairs(app.library.notes) do
    if not tables.index_of(old_notes, note) then log.line(note) end
  end
  errors.set("files", app.library.problems)
  if not app.registry() or had_game and not changes[1] then return end

  preferences.apply()
  if not had_game then return begin() end
  local has_new_assets = tables.filter(changes, function(change) return not change.is_script end)[1] ~= nil
  sound.set_rules()
  if app.transport then
    app.transport:take_edit(has_new_assets)
  elseif app.session then
    app.session:reload(has_new_assets)
  end
  announce(changes)
end

---@return boolean goes_on
---@return boolean wants_drawing
function ui.update()
  app.frame = app.frame + 1
  if disk.has_changed() then guarded("reloading", reload) end
  if app.registry() and not app.is_stranded then packs.follow() end
  if app.desk then guarded("tools", app.desk.update) end
  if not app.is_closing then guarded("ticks", screens.update) end
  if screens.top().name == "title" then offer_recovery() end
  audio.update()
  read_ahead.step()
  Session.report_asset_problems(app.library)

  if app.frame % SAVE_RETRY_FRAMES == 0 then
    preferences.save()
    if app.progress then app.progress:retry() end
  end
  return not app.is_closing, app.frame % RESTING_FRAMES == 0 or app.desk ~= nil or not screens.is_resting()
end

local function draw_pointer()
  local x, y = input.pointer.x, input.pointer.y
  if screens.top().name == "night" then return draw.sprite(paint.ui "crosshair", x, y) end
  local width, height = draw.measure_sprite(paint.ui "cursor")
  draw.sprite(paint.ui "cursor", x + width // 2, y + height // 2)
end

function ui.draw()
  draw.clear(paint.NIGHT)
  guarded("drawing", screens.draw)
  if app.desk then guarded("tools", app.desk.draw_overlays) end
  messages.draw()
  if app.desk then app.desk.draw_console() end
  if input.device == "mouse" then draw_pointer() end
end

---A run that is under way is kept. The screen is left as it last was, for a screenshot.
---@return Session? session the newest run
function ui.close()
  ui.draw()
  recovery.finish()
  night.leave()
  preferences.save()
  if app.progress then app.progress:retry() end
  return app.session
end

---Draws a run as it stands, with no window and with the default settings.
---@param library Library
---@param session Session
---@param language? string
function ui.draw_still(library, session, language)
  app.library, app.session = library, session
  pack_data.registry, pack_data.saved, pack_data.settings =
    library.registry, session.setup.saved or {}, session.setup.settings or {}
  preferences.forced_language = language or "en"
  preferences.load()
  preferences.apply()
  ui.draw_fight()
end

---Draws the run that `draw_still` was given again.
function ui.draw_fight()
  draw.clear(paint.NIGHT)
  night.draw_fight(app.session)
end

return ui
