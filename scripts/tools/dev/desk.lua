-- The designer's tools as the window sees them: they take input before the game, and are drawn over it.

local Transport = require "tools.dev.transport"
local app = require "ui.app"
local clock = require "native.clock"
local console = require "tools.dev.console"
local errors = require "core.errors"
local gauges = require "tools.dev.gauges"
local input = require "ui.input"
local inspector = require "tools.dev.inspector"
local messages = require "ui.messages"
local overlays = require "tools.dev.overlays"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local prompt = require "tools.dev.prompt"
local screens = require "ui.screens"
local scrub_bar = require "tools.dev.scrub_bar"
local shared_scripts = require "tools.dev.shared_scripts"
local tables = require "core.tables"
local text = require "ui.text"
local typing = require "native.typing"

---What one shell hands to the next, when Vesper's own scripts have been edited.
---@class Handover
---@field setup? Setup of the run that was under way
---@field mounts table<string, Mount>
---@field errors Problem[]
---@field history string[]
---@field overlays table<string, boolean>

---@class DeskOptions
---@field recording? Recording to show
---@field restart? fun(handover: Handover)
---@field handover? Handover

---@class Desk
local desk = {}

local HAS_RUN = { night = true, cards = true, pause = true, result = true }
local LINES_PER_FRAME = 20

local KEY_HELP = {
  { "The designer's keys" },
  { "Console", "backtick" },
  { "Rewind 10 seconds", "R" },
  { "Pause", "K" },
  { "Step back, step on", "comma, full stop" },
  { "Slower, faster", "-  =" },
  { "Loop the last 10 seconds, or stop", "L" },
  { "Mark a loop's start and end", "[  ]" },
  { "Scrub", "drag the bar" },
}

---@type DeskOptions
local options = {}
---@type Handover?
local pending_handover
local shows_help, is_scrubbing = false, false
---@type table<string, number>
local seconds_spent = {}

---@param name string
---@param ... any
local function ask(name, ...)
  local words = console.request(name, ...)
  if words then messages.toast(words) end
end

local TIME_KEYS = {
  R = function() ask "rewind" end,
  K = function() console.request "pause" end,
  L = function() ask "loop" end,
  [","] = function() ask("step", -1) end,
  ["."] = function() ask("step", 1) end,
  ["-"] = function() app.transport:set_speed(app.transport.speed / 2) end,
  ["="] = function() app.transport:set_speed(app.transport.speed * 2) end,
  ["["] = function() scrub_bar.mark = app.transport:span() end,
  ["]"] = function()
    local mark, now = scrub_bar.mark, app.transport:span()
    scrub_bar.mark = nil
    if mark then ask("loop_ticks", math.min(mark, now), math.max(mark, now)) end
  end,
}

---@return boolean
local function shows_run() return app.transport ~= nil and HAS_RUN[screens.top().name] == true end

---@param wanted DeskOptions
function desk.open(wanted)
  options, pending_handover, app.transport = wanted, nil, nil
  prompt.history, overlays.is_shown =
    wanted.handover and wanted.handover.history or {}, wanted.handover and wanted.handover.overlays or {}
  if wanted.restart and app.library.install.checkout then shared_scripts.watch(app.library.install) end
end

---Call before a run is left or another takes its place.
function desk.release_run()
  if app.transport and app.transport.loop then app.transport:end_loop() end
end

---@param session Session one that has just started
function desk.follow(session)
  if app.transport then app.transport.history:discard() end
  app.transport, scrub_bar.mark = Transport.new(session, options.recording), nil
  options.recording = nil
  if session.setup.training then overlays.is_shown.damage = true end
end

---@param name string
---@return boolean is_taken
local function take_key(name)
  local overlay = tables.find(overlays.ALL, function(each) return each.key == name end)
  if overlay then
    overlays.toggle(overlay.name)
  elseif name == "F1" then
    shows_help = not shows_help
  elseif TIME_KEYS[name] and shows_run() and not input.action_of("key", name) then
    TIME_KEYS[name]()
  else
    return false
  end
  return true
end

---@param event InputEvent
---@return boolean is_taken
local function take_click(event)
  if event.value == 0 or event.name ~= "left" or screens.top().name ~= "night" then
    is_scrubbing = false
    return false
  end
  input.pointer, input.device = { x = event.x, y = event.y }, "mouse"
  is_scrubbing = scrub_bar.is_pointed_at()
  if is_scrubbing then app.transport.is_paused = true end
  if not is_scrubbing and overlays.is_shown.inspector then inspector.choose_at(event.x, event.y) end
  return is_scrubbing or overlays.is_shown.inspector == true
end

---A key's release always reaches the game too, so that none stays held.
---@param event InputEvent
---@return boolean is_taken
function desk.take(event)
  local is_press = event.type == "key" and event.value > 0
  if input.capture then return false end
  if is_press and event.name == "`" then
    prompt.toggle()
    prompt.ignores_text = true
    return true
  end
  if prompt.is_open and (event.type == "key" or event.type == "text") then
    prompt.take(event)
    return is_press or event.type == "text"
  end
  if event.type == "wheel" and overlays.is_shown.inspector and screens.top().name == "night" then
    inspector.scrolled = inspector.scrolled - 2 * math.floor(event.value)
    return true
  end
  -- The designer goes to the editor and back all the time, and wants to see the save take effect.
  if event.type == "unfocused" then input.release_all() end
  return event.type == "unfocused" or is_press and take_key(event.name) or event.type == "mouse" and take_click(event)
end

---@return function restart
local function prepare_restart()
  local session, handover = app.session, pending_handover
  if not handover then
    handover = {
      mounts = app.library.finder.mounts,
      errors = errors.all,
      history = prompt.history,
      overlays = overlays.is_shown,
    }
    desk.release_run()
    local is_under_way = session and not session.result and shows_run()
    if session and is_under_way then
      handover.setup =
        tables.merged(session.setup, { suspended = not session.setup.training and session:ask "suspended" or nil })
    end
  end

  -- The new shell's run takes this one's place, so if it fails there is none until the next save.
  if prompt.is_open then prompt.toggle() end
  if app.transport then app.transport.history:discard() end
  pending_handover, app.transport = handover, nil
  require("ui.main").strand()
  return function() options.restart(handover) end
end

---Call when files have changed.
function desk.reload()
  if options.restart and app.library.install.checkout then shared_scripts.refresh(prepare_restart) end
end

---In a checkout, a mistake in Vesper's own scripts is shown like a pack's instead of ending the program.
---@param part string names it in the overlay of frame time
---@param body function
---@param ... any
function desk.guard(part, body, ...)
  local started = clock.now()
  if not (options.restart and app.library.install.checkout) then
    body(...)
  else
    local is_done, failure = xpcall(body, debug.traceback, ...)
    if not is_done then errors.add("scripts", shared_scripts.problem_of(failure)) end
  end
  seconds_spent[part] = (seconds_spent[part] or 0) + clock.now() - started
end

function desk.update()
  for _ = 1, LINES_PER_FRAME do
    -- A line waits for the one before it to finish stepping.
    local is_busy = app.transport and app.transport.owed >= 1 and screens.top().name == "night"
    local line = not is_busy and options.restart and typing.next_line()
    if not line then break end
    console.carry_out(line)
  end
  prompt.update()
  if app.transport then app.transport.is_held = prompt.is_open end
  if is_scrubbing and app.transport then console.request("seek", scrub_bar.pointed_tick(app.transport)) end
  gauges.time_frame(overlays.is_shown.frames == true, seconds_spent)
  seconds_spent = {}
end

---@param loop Loop
---@return PanelRow[]
local function loop_rows(loop)
  local passes = { loop:figures(), loop.previous or false, loop.before_edit or false }
  local rows = { { "Pass", "this", "last", "pre-edit" } }
  for _, name in ipairs { "dealt", "taken", "kills" } do
    local figures = tables.map(
      { 1, 2, 3 },
      function(index) return passes[index] and ("%.0f"):format(passes[index][name]) or "-" end
    )
    table.insert(rows, tables.append({ name }, figures))
  end
  return rows
end

function desk.draw_overlays()
  if app.transport and screens.top().name == "night" then
    overlays.draw(app.transport.loop and loop_rows(app.transport.loop))
    scrub_bar.draw(app.transport)
    text.line("F1 keys", 604, 344, { font = "small", align = "right", color = paint.DIM, outline = paint.SILHOUETTE })
  end
  if not shows_help then return end
  local rows =
    tables.joined(KEY_HELP, tables.map(overlays.ALL, function(each) return { "Show " .. each.name, each.key } end))
  panel.draw(paint.box(200, 70, 240, 240), rows)
end

function desk.draw_console()
  if prompt.is_open then prompt.draw() end
end

return desk
