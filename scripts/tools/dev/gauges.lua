-- The overlays that are tables of figures: damage by weapon, frame time, and pools.

local app = require "ui.app"
local meter = require "native.meter"
local native = require "native.run"
local paint = require "ui.paint"
local panel = require "tools.dev.panel"
local query = require "native.query"
local tables = require "core.tables"
local time = require "core.time"

local gauges = {}

local DAMAGE_TICKS, SAMPLE_TICKS = 5 * time.TICKS_PER_SECOND, 15
local FRAMES_PER_READING, LONGEST_LIST = 30, 6
local FRAME_MS = 1000 / time.TICKS_PER_SECOND

---@param figures table<string, number>
---@return string[] names the largest first
local function ranked(figures)
  local names = tables.keys(figures)
  table.sort(names, function(a, b) return figures[a] > figures[b] end)
  return names
end

---@type { session: Session, tick: integer, by_weapon: table<string, number> }[]
local samples = {}

---@return PanelRow[]
function gauges.damage()
  local session = app.session --[[@as Session]]
  local now = { session = session, tick = session.recording.ticks, by_weapon = session:ask("tally").by_weapon }
  samples = tables.filter(
    samples,
    function(sample)
      return sample.session == session and sample.tick <= now.tick and sample.tick >= now.tick - DAMAGE_TICKS
    end
  )
  if not samples[1] or now.tick - samples[#samples].tick >= SAMPLE_TICKS then table.insert(samples, now) end

  local seconds, rates, total = math.max(now.tick - samples[1].tick, 1) / time.TICKS_PER_SECOND, {}, 0
  for id, damage in pairs(now.by_weapon) do
    rates[id] = (damage - (samples[1].by_weapon[id] or 0)) / seconds
    total = total + rates[id]
  end
  local rows = tables.map(
    ranked(rates),
    function(id) return { id:match "[^:]*$", ("%.1f"):format(rates[id]), share = rates[id] / math.max(total, 1) } end
  )
  return tables.append({ { "Damage a second", ("%.1f"):format(total) } }, rows)
end

---Seconds that have gathered since the last reading.
local spent = { frames = 0, whole = {}, stages = {}, scripts = {} }
---@type PanelRow[]
local reading = {}
local is_timing = false

---@param totals table<string, number>
---@param more table<string, number>
local function add_to(totals, more)
  for name, seconds in tables.each(more) do
    totals[name] = (totals[name] or 0) + seconds
  end
end

---@param heading string
---@param totals table<string, number>
---@return PanelRow[]
local function rows_of(heading, totals)
  local rows = { { heading, color = paint.SKY } }
  for _, name in ipairs(table.move(ranked(totals), 1, LONGEST_LIST, 1, {})) do
    local ms = totals[name] * 1000 / spent.frames
    table.insert(rows, { "  " .. name:gsub("^[^/]*/", ""), ("%.3f"):format(ms), share = ms / FRAME_MS })
  end
  return rows
end

---Call once a frame. A rewind may bring back a run state that is being timed, so it is told each time.
---@param is_wanted boolean
---@param whole table<string, number> seconds that the last frame's parts took
function gauges.time_frame(is_wanted, whole)
  is_timing = is_timing or is_wanted
  if not (is_timing and app.session) then return end
  meter.time_stages(is_wanted)
  add_to(spent.scripts, app.session:ask("script_times", is_wanted))
  add_to(spent.stages, meter.take_stages())
  add_to(spent.whole, whole)
  spent.frames = spent.frames + 1
  if spent.frames < FRAMES_PER_READING then return end
  reading =
    tables.joined(rows_of("whole", spent.whole), rows_of("core", spent.stages), rows_of("scripts", spent.scripts))
  spent = { frames = 0, whole = {}, stages = {}, scripts = {} }
end

---@return PanelRow[]
function gauges.frames() return tables.joined({ { "Frame time", "ms" } }, reading) end

---@return PanelRow[]
function gauges.pools()
  local rows = { { "Pools", "used", "refused" } }
  for name, pool in pairs(query.pools()) do
    local color = pool.overflow > 0 and paint.WITCH or nil
    table.insert(
      rows,
      { name, tostring(pool.used), tostring(pool.overflow), share = pool.used / pool.capacity, color = color }
    )
  end
  table.insert(rows, { "run's memory, MB", panel.figure(native.memory() / (1 << 20)) })
  table.insert(rows, { "snapshots", tostring(#app.transport.history.moments) })
  return rows
end

return gauges
