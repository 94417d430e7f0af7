-- `vesper sim` and `vesper replay --verify`: a run with no window, as fast as it goes.

local Progress = require "core.progress"
local Session = require "core.session"
local bots = require "tools.bots"
local clock = require "native.clock"
local errors = require "core.errors"
local launch = require "tools.launch"
local problems = require "core.problems"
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
  local session = Session.start(library, setup, { effects = parsed.screenshot ~= nil })
  local before, worst = clock.now(), 0
  while not session.result and session.recording.ticks < last_tick do
    pilot(session)
    local after = clock.now()
    before, worst = after, math.max(worst, after - before)
  end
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
  local pilot = bots.pilot(parsed.bot or "expert", setup.seed)
  local session, extra = play(parsed, library, setup, pilot, time.ticks(parsed["for"] or LONGEST_SECONDS))

  if parsed.save then
    progress:credit(session.result)
    extra.currency = progress.profile.currency
  end
  report.print(parsed, library, session.result, extra)
end

---@param recorded Recording
---@param replayed Recording
---@return string
local function likely_cause(recorded, replayed)
  if recorded.vesper ~= replayed.vesper then return "it was made with Vesper " .. recorded.vesper end
  if not tables.equal(recorded.packs, replayed.packs) then
    local packs = tables.map(recorded.packs, function(pack) return pack.id .. " " .. pack.version end)
    return "it was made with the packs " .. table.concat(packs, ", ")
  end
  if recorded.stops[1] then return "a runaway script was stopped in it, which never happens twice at the same point" end
  return "it or a script may have been edited since"
end

---@param parsed table
---@param library Library
---@param recording Recording
function simulate.verify(parsed, library, recording)
  local session, timing = play(parsed, library, recording.setup, recording:pilot(), math.huge)
  if session.result.hash ~= recording.hash or session.recording.ticks ~= recording.ticks then
    local message = "does not play as it was recorded: " .. likely_cause(recording, session.recording)
    errors.add("output", problems.new(parsed[1], 0, message))
  end
  report.print(parsed, library, session.result, timing)
end

return simulate
