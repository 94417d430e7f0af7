-- The commands that open the window: `play`, `dev` and `replay`. Each returns true if it has.

local Recording = require "core.recording"
local Session = require "core.session"
local bots = require "tools.bots"
local crash_mark = require "core.crash_mark"
local crashes = require "core.crashes"
local errors = require "core.errors"
local journal = require "core.journal"
local launch = require "tools.launch"
local options = require "tools.options"
local problems = require "core.problems"
local report = require "tools.report"
local simulate = require "tools.simulate"
local tables = require "core.tables"
local time = require "core.time"

local play = {}

local CHEATS = { "at", "give", "upgrade", "bot", "invincible", "train" }

---What the window was opened for.
---@type { parsed: table, library: Library }
local opened

---@param parsed table
---@param names string[]
---@return boolean
local function has_any(parsed, names)
  return tables.any(names, function(name) return parsed[name] end)
end

---@param parsed table
---@param library Library
---@param wishes table the rest of what ui.main.open takes
---@return boolean? is_open
local function open_window(parsed, library, wishes)
  opened = { parsed = parsed, library = library }
  local is_open, reason = require("ui.main").open(tables.merged(wishes, {
    library = library,
    user_folder = launch.user_folder(parsed),
    language = parsed.lang,
    last_tick = parsed["for"] and time.ticks(parsed["for"]),
  }))
  if not is_open then errors.add("output", problems.new("vesper", 0, tostring(reason))) end
  return is_open
end

---@param parsed table
---@param setup Setup
---@return Setup
---@return Pilot?
local function with_pilot(parsed, setup)
  return setup, parsed.bot and bots.pilot(parsed.bot, setup.seed, { route = parsed.route })
end

---A run started with help from the command line earns nothing, unless --save says that it does.
---@param parsed table
---@param library Library
---@return table wishes
local function wishes_of(parsed, library)
  local wishes = { is_practice = has_any(parsed, CHEATS) and not parsed.save }
  if has_any(parsed, options.RUN_STARTERS) or parsed["for"] then
    function wishes.first_run(base) return with_pilot(parsed, launch.setup(parsed, library, base)) end
    -- Refuse a wrong id before any window appears.
    if library.registry then wishes.first_run { seed = 1, upgrades = {} } end
  end
  return wishes
end

---@param parsed table
---@param install Install
---@return boolean?
function play.play(parsed, install)
  crashes.watch(launch.user_folder(parsed))
  -- The mark is set before any mod is opened, since that may be what crashes.
  local starts_at_title = not (has_any(parsed, options.RUN_STARTERS) or parsed["for"] or parsed["safe-mode"])
  local has_crashed, crash_log = false, nil
  if starts_at_title then
    has_crashed, crash_log = crash_mark.set(launch.user_folder(parsed))
  end
  local is_loaded, library = pcall(launch.library, parsed, install, { is_safe = has_crashed or nil })
  if not is_loaded then
    if type(library) == "table" then crash_mark.clear() end -- wrong usage, and no crash
    error(library, 0)
  end

  local wishes = wishes_of(parsed, library)
  wishes.has_crashed, wishes.crash_log = has_crashed and library.mods[1] ~= nil, crash_log
  if has_crashed and not wishes.has_crashed then library.is_safe = false end
  local is_open = open_window(parsed, library, wishes)
  if not is_open then crash_mark.clear() end
  return is_open
end

---@param parsed table
---@param install Install
---@param handover? Handover from the shell that this one replaces
---@return boolean?
function play.dev(parsed, install, handover)
  if not handover then crashes.watch(launch.user_folder(parsed)) end
  errors.all = handover and handover.errors or errors.all
  local library = launch.library(parsed, install, { mounts = handover and handover.mounts })
  local wishes = wishes_of(parsed, library)
  if handover then wishes.first_run = handover.setup and function() return with_pilot(parsed, handover.setup) end end

  local function restart(to_next) require("tools.play").dev(parsed, install, to_next) end
  wishes.is_scratch, wishes.desk = not parsed.save, { restart = restart, handover = handover }
  return open_window(parsed, library, wishes)
end

---@param parsed table
---@param install Install
---@return boolean?
function play.replay(parsed, install)
  if parsed.frames and parsed.verify then options.refuse "--frames and --verify do not go together" end
  for _, name in ipairs(options.OF_FRAMES) do
    if parsed[name] and not parsed.frames then options.refuse(("--%s goes with --frames"):format(name)) end
  end

  local recording, reason = (journal.is_at(parsed[1]) and journal.read or Recording.read)(parsed[1])
  if not recording then return errors.add("output", problems.new(parsed[1], 0, "cannot be replayed: " .. reason)) end

  local setup = recording.setup
  local library = launch.library(parsed, install, { game_id = setup.game })
  local lack = Session.lack_of(library, setup)
  if lack then return errors.add("output", problems.new(parsed[1], 0, lack)) end

  if parsed.verify then return simulate.verify(parsed, library, recording) end
  if parsed.frames then return require("tools.film").save(parsed, library, recording) end
  local wishes = { is_scratch = true, desk = { recording = recording }, first_run = function() return setup end }
  return open_window(parsed, library, wishes)
end

function play.close()
  local session = require("ui.main").close()
  crash_mark.clear()
  report.save_files(opened.parsed, session)
  if opened.parsed.json then report.print(opened.parsed, opened.library, session and session.result, {}) end
end

return play
