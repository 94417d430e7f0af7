-- The benchmarks that run the window's own updating and drawing, one frame straight after another. Only handing the
-- picture to SDL is left out.

local app = require "ui.app"
local bots = require "tools.bots"
local clock = require "native.clock"
local draw = require "native.draw"
local launch = require "tools.launch"
local meter = require "native.meter"
local night = require "ui.screens.night"
local options = require "tools.options"
local query = require "native.query"
local time = require "core.time"
local ui = require "ui.main"

local benches = {}

local WARM_UP_SECONDS, USUAL_SECONDS = 10, 60
local BUCKETS_PER_MS = 100

---@return number milliseconds
local function play_frame()
  local started = clock.now()
  ui.update()
  ui.draw()
  return (clock.now() - started) * 1000
end

---@param parsed table
---@param install Install
---@return boolean is_open
local function open_title(parsed, install)
  local library = launch.library(parsed, install)
  if not library.registry then return false end
  local wishes = { library = library, user_folder = launch.user_folder(parsed), is_scratch = not parsed.save }
  local is_open, reason = ui.open(wishes)
  return is_open or options.refuse(tostring(reason))
end

---With --save it is saved every minute, as a player's run is.
---@param parsed table
---@return Session
local function start_run(parsed)
  local setup = launch.setup(parsed, app.library, { seed = 1, upgrades = {} })
  local id = not app.progress.suspended and "bench" or nil
  night.start(setup, { pilot = bots.pilot(parsed.bot or "expert", setup.seed), is_direct = true, id = id })
  return app.session
end

---Times are counted in buckets, since a list of them all would show in the memory that is being measured.
---@param buckets table<integer, integer>
---@param rank number
---@return number milliseconds
local function time_at_rank(buckets, rank)
  for bucket, count in pairs(buckets) do
    rank = rank - count
    if rank <= 0 then return bucket / BUCKETS_PER_MS end
  end
  return 0
end

---@param parsed table
---@param install Install
---@return table?
function benches.frames(_, parsed, install)
  if not open_title(parsed, install) then return nil end
  local session, wanted = start_run(parsed), time.ticks(parsed["for"] or USUAL_SECONDS)
  for _ = 1, time.ticks(WARM_UP_SECONDS) do
    play_frame()
  end

  local figures, buckets = { frames = 0, most_enemies = 0, most_shots = 0 }, {}
  while figures.frames < wanted and not session.result do
    local bucket, pools = math.ceil(play_frame() * BUCKETS_PER_MS), query.pools()
    buckets[bucket], figures.frames = (buckets[bucket] or 0) + 1, figures.frames + 1
    figures.most_enemies = math.max(figures.most_enemies, pools.enemies.used)
    figures.most_shots = math.max(figures.most_shots, pools.shots.used)
    if figures.frames == wanted // 4 then figures.early_resident_mb = meter.peak_memory() >> 20 end
  end
  if parsed.screenshot then draw.save_png(parsed.screenshot) end

  figures.median_ms = time_at_rank(buckets, figures.frames / 2)
  figures.p999_ms = time_at_rank(buckets, figures.frames * 0.999)
  figures.worst_ms = time_at_rank(buckets, figures.frames)
  figures.refused_hits = query.pools().contacts.overflow
  figures.resident_mb = meter.peak_memory() >> 20
  return figures
end

---@param parsed table
---@param install Install
---@return table?
function benches.start(_, parsed, install)
  local started = clock.now()
  if not open_title(parsed, install) then return nil end
  play_frame()
  local at_title = clock.now()
  start_run(parsed)
  play_frame()
  return { title_ms = (at_title - started) * 1000, stage_ms = (clock.now() - at_title) * 1000 }
end

return benches
