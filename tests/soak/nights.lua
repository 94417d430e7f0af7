-- Bots' nights, each in a process of its own: vesper-test nights.lua BUILD_FOLDER SCRATCH_FOLDER [FIRST LAST]
-- A night's number alone decides what is played, so ranges can be run apart. Any status but 0 fails it: that is a
-- sanitizer's report, a leak or a script's error.

local Library = require "core.library"
local clock = require "native.clock"
local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local time = require "core.time"

local arguments, install = ...
local build, scratch = arguments[2], arguments[3]
local first = tonumber(arguments[4] or 1)
local last = tonumber(arguments[5] or arguments[4] or 200)

local LONGEST, TIME_LIMIT = "35:00", 1200

-- Mortal bots seldom see a night's end. Their number is prime, so it does not keep step with stages or characters.
local PLAYERS = {
  "--bot expert",
  "--bot novice",
  "--bot seeker --invincible",
  "--bot idle",
  "--bot expert --invincible",
  "--bot seeker",
  "--bot novice --invincible",
}

local function games_installed()
  local function loaded(game_id)
    local library = Library.new { install = install, game_id = game_id }
    library:refresh()
    return library
  end
  return tables.map(loaded().game_ids, function(id)
    local registry = loaded(id).registry
    return { id = id, stages = registry:list "stage", characters = registry:list "character" }
  end)
end

local games = games_installed()

local function in_turn(list, turn) return list[turn % #list + 1] end

local function options_of(number)
  local game, turn = in_turn(games, number - 1), (number - 1) // #games
  local round = turn // #game.stages
  local stage, character = in_turn(game.stages, turn), in_turn(game.characters, turn % #game.stages + round)
  local player = in_turn(PLAYERS, #game.stages % #PLAYERS == 0 and turn + round or turn)
  return ("--game %s --stage %s --character %s %s --seed %d"):format(game.id, stage.id, character.id, player, number)
end

---The screenshot turns the effects on and draws the last frame. Saving pays for the night and writes its recording.
local function play(number)
  local folder, options, started = ("%s/night-%d"):format(scratch, number), options_of(number), clock.now()
  local command = "timeout %d %s/vesper sim %s --for %s --json --save --user-dir %s --screenshot %s/last.png 2>%s/log"
  local process = assert(io.popen(command:format(TIME_LIMIT, build, options, LONGEST, folder, scratch, scratch)))
  local report = json.decode(process:read "a")
  local status = select(3, process:close())
  os.execute("rm -rf " .. folder)

  local is_good = status == 0 and report ~= nil
  local outcome = is_good and ("%s at %s"):format(report.outcome, time.format(report.ticks / time.TICKS_PER_SECOND))
  local line = "%s - night %d: %s in %.0f s: %s\n"
  io.write(
    line:format(is_good and "ok" or "not ok", number, outcome or "status " .. status, clock.now() - started, options)
  )
  if not is_good then io.write((disk.read(scratch .. "/log"):gsub("[^\n]+", "# %0"))) end
  io.flush()
  return is_good
end

local failed = 0
for number = first, last do
  failed = failed + (play(number) and 0 or 1)
end
io.write(("nights %d to %d: %d failed\n"):format(first, last, failed))
return failed == 0 and 0 or 1
