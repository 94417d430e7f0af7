-- The shell's entry: carries out a command line. Commands that open the window go on in ui/main.lua.

local Recording = require "core.recording"
local bots = require "tools.bots"
local errors = require "core.errors"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local problems = require "core.problems"
local report = require "tools.report"
local simulate = require "tools.simulate"
local tables = require "core.tables"
local time = require "core.time"

local main = {}

local SUCCESS, HAD_ERRORS, WRONG_USAGE = 0, 1, 2
local CHEATS = { "at", "give", "upgrade", "bot", "invincible" }

---What the window was opened for.
---@type { parsed: table, library: Library }?
local opened

---@param parsed table
---@param names string[]
---@return boolean
local function has_any(parsed, names)
  return tables.filter(names, function(name) return parsed[name] end)[1] ~= nil
end

---@param parsed table
---@param library Library
---@param wishes table the rest of what ui.main.open takes
local function open_window(parsed, library, wishes)
  local is_open, reason = require("ui.main").open(tables.merged(wishes, {
    library = library,
    user_folder = launch.user_folder(parsed),
    language = parsed.lang,
    last_tick = parsed["for"] and time.ticks(parsed["for"]),
  }))
  if not is_open then return errors.add("output", problems.new("vesper", 0, tostring(reason))) end
  opened = { parsed = parsed, library = library }
end

local commands = { sim = simulate.sim }

---A run started with help from the command line earns nothing, unless --save says that it does.
---@param parsed table
---@param install Install
function commands.play(parsed, install)
  local library = launch.library(parsed, install)
  local wishes = { is_scratch = parsed.command == "dev", is_practice = has_any(parsed, CHEATS) and not parsed.save }
  if has_any(parsed, options.RUN_STARTERS) or parsed["for"] then
    function wishes.first_run(base)
      local setup = launch.setup(parsed, library, base)
      return setup, parsed.bot and bots.pilot(parsed.bot, setup.seed)
    end
    -- Refuse a wrong id before any window appears.
    if library.registry then wishes.first_run { seed = 1, upgrades = {} } end
  end
  open_window(parsed, library, wishes)
end

commands.dev = commands.play

---@param parsed table
---@param install Install
function commands.replay(parsed, install)
  local recording, reason = Recording.read(parsed[1])
  if not recording then return errors.add("output", problems.new(parsed[1], 0, "cannot be replayed: " .. reason)) end

  local setup = recording.setup
  local library = launch.library(parsed, install, { game_id = tostring(setup.game) })
  for _, kind in ipairs { "game", "stage", "character" } do
    if not (library.registry and library.registry:get(kind, setup[kind])) then
      return errors.add(
        "output",
        problems.new(parsed[1], 0, ("needs the %s %s, which is not loaded"):format(kind, setup[kind]))
      )
    end
  end

  if parsed.verify then return simulate.verify(parsed, library, recording) end
  open_window(
    parsed,
    library,
    { is_scratch = true, is_replay = true, first_run = function() return setup, recording:pilot() end }
  )
end

---@param parsed table
---@param install Install
local function carry_out(parsed, install)
  if parsed.help then return log.output(parsed.help) end
  if parsed.version then return log.output("vesper " .. install.version) end
  local command = commands[parsed.command] or require("tools." .. parsed.command)
  command(parsed, install)
end

---@param failure any
---@return any
local function with_traceback(failure)
  return type(failure) == "table" and failure or debug.traceback(tostring(failure), 2)
end

---@param arguments string[]
---@param install Install
---@return integer? status nothing when the window has been opened
function main.start(arguments, install)
  local is_done, failure = xpcall(function() carry_out(options.parse(arguments), install) end, with_traceback)
  if is_done then return not opened and (errors.all[1] and HAD_ERRORS or SUCCESS) or nil end
  if type(failure) ~= "table" then error(failure, 0) end

  -- An id may be unknown only because its pack failed to load.
  log.line("vesper: " .. failure.usage)
  return errors.all[1] and HAD_ERRORS or WRONG_USAGE
end

---@param event InputEvent
function main.input(event) require("ui.main").input(event) end

---@return boolean goes_on
function main.update() return require("ui.main").update() end

function main.draw() require("ui.main").draw() end

---@return integer status
function main.finish()
  local parsed, library = assert(opened).parsed, assert(opened).library
  local session = require("ui.main").close()
  report.save_files(parsed, session)
  if parsed.json then report.print(parsed, library, session and session.result, {}) end
  return errors.all[1] and HAD_ERRORS or SUCCESS
end

return main
