-- `vesper sim` and `vesper replay --verify`: a run with no window, as fast as it goes.

local Progress = require "core.progress"
local Session = require "core.session"
local Tape = require "core.tape"
local bots = require "tools.bots"
local clock = require "native.clock"
local errors = require "core.errors"
local launch = require "tools.launch"
local log = require "native.log"
local problems = require "core.problems"
local recordings = require "core.recordings"
local report = require "tools.report"
local tables = require "core.tables"
local time = require "core.time"

local simulate = {}

local LONGEST_SECONDS = 3600

---@param parsed table
---@param library Library
---@param setup Setup
---@param pilot Pilot
---@param last_tick number
---@return Session
---@return table timing
local function play(parsed, library, setup, pilot, last_tick)
  local started = clock.now()
  local is_checked = (parsed.record or parsed.save or parsed.verify) ~= nil
  local session = Session.start(library, setup, { effects = parsed.screenshot ~= nil, is_checked = is_checked })
  local before, worst = clock.now(), 0
  while not session.result and session.recording.ticks < last_tick do
    pilot(session)
    local after = clock.now()
    before, worst = after, math.max(worst, after - before)
  end
  if parsed.save then session:command "give_up" end -- packs hear of its end before it is paid for
  session:finish()
  local timing = { wall_ms = (clock.now() - started) * 1000, worst_tick_ms = worst * 1000 }

  if parsed.screenshot then require("ui.main").draw_still(library, session, parsed.lang) end
  Session.report_asset_problems(library)
  report.save_files(parsed, session)
  return session, timing
end

---@param parsed table
---@param install Install
function simulate.sim(parsed, install)
  local library = launch.library(parsed, install)
  if not library.registry then return report.print(parsed, library, nil, { wall_ms = 0, worst_tick_ms = 0 }) end

  local progress = Progress.open(library, parsed.save and launch.user_folder(parsed) or nil)
  local setup = launch.setup(parsed, library, tables.merged(progress:for_run(), { seed = 1 }))
  local pilot = bots.pilot(parsed.bot or "expert", setup.seed, { route = parsed.route })
  local session, extra = play(parsed, library, setup, pilot, time.ticks(parsed["for"] or LONGEST_SECONDS))

  if parsed.save then
    progress:credit(session.result)
    recordings.keep(launch.user_folder(parsed), session.recording)
    extra.currency = progress.profile.currency
  end
  report.print(parsed, library, session.result, extra)
end

---@param parsed table
---@param library Library
---@param recording Recording
function simulate.verify(parsed, library, recording)
  local pilot = Tape.new(recording:steps_from()):pilot()
  local session, extra = play(parsed, library, recording.setup, pilot, math.huge)
  local causes = recording:differences_in_making(session.recording)
  extra.first_difference = recording:first_difference(session.recording)

  if extra.first_difference then
    if recording.stops[1] then
      table.insert(causes, "a runaway script was stopped in it, which does not happen twice at the same point")
    end
    local seconds = extra.first_difference / time.TICKS_PER_SECOND
    local message = "does not play as it was recorded: it first differs at tick %d (%s of play); %s"
    local cause = causes[1] and table.concat(causes, "; ") or "it or a map may have been edited since"
    errors.add(
      "output",
      problems.new(parsed[1], 0, message:format(extra.first_difference, time.format(seconds), cause))
    )
  elseif causes[1] then
    log.line(("%s plays as it was recorded, though %s"):format(parsed[1], problems.clean(table.concat(causes, "; "))))
  end
  report.print(parsed, library, session.result, extra)
end

return simulate
