-- `vesper bench`: times the workloads that docs/performance.md describes.

local clock = require "native.clock"
local compositor = require "native.bench"
local draw = require "native.draw"
local json = require "native.json"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local run = require "native.run"
local tables = require "core.tables"
local window_benches = require "tools.bench_window"

local FEWEST, MOST = 10, 200000
local HORDE_TICKS, CLUMP_TICKS, SPRITE_FRAMES = 300, 30, 60

local STYLES = {
  plain = {},
  rotated = { turns = true },
  tinted = { tint = 0xFFFF9578 },
  translucent = { tint = 0x80FFFFFF },
  lit = { lights = 100 },
}

---@param times integer
---@param action fun(time: integer)
---@return number milliseconds the mean
local function time_of(times, action)
  local started = clock.now()
  for count = 1, times do
    action(count)
  end
  return (clock.now() - started) * 1000 / times
end

---@param count integer
---@param is_clump? boolean
local function start_horde(count, is_clump)
  -- A slot is freed one tick after its entity ends, so the pools have some to spare.
  run.start("tools.workloads", 1, { enemies = count + count // 10 + 16, shots = count // 5 + 16, pickups = 16 })
  run.call("start_horde", count, is_clump)
end

local function tick_horde() run.call "tick_horde" end

---@type table<string, fun(count: integer, parsed: table, install: Install): table?>
local benches = {}

function benches.horde(count)
  start_horde(count)
  time_of(HORDE_TICKS, tick_horde)
  local ms_per_tick = time_of(HORDE_TICKS, tick_horde)
  local kills, mean_spacing = run.call "measure_horde"
  return { count = count, ms_per_tick = ms_per_tick, kills = kills, mean_spacing = mean_spacing }
end

function benches.clump(count)
  start_horde(count, true)
  tick_horde()
  return { count = count, ms_per_tick = time_of(CLUMP_TICKS, tick_horde) }
end

function benches.sprites(count, parsed, install)
  local style = STYLES[parsed.style or "plain"]
    or options.refuse("the styles are " .. table.concat(tables.keys(STYLES), ", "))
  local registry = launch.library(parsed, install, { mod_folders = {} }).registry
  for _, enemy in ipairs(registry and registry:list "enemy" or {}) do
    local load = tables.merged(style, { count = count, clip = registry.assets:clip(enemy.sprite, "walk") })
    local function draw_frame(frame)
      load.frame = frame
      compositor.sprites(load)
    end
    if draw.measure_sprite(load.clip) == 16 then
      time_of(SPRITE_FRAMES, draw_frame)
      return { count = count, ms_per_frame = time_of(SPRITE_FRAMES, draw_frame), sprite = enemy.sprite }
    end
  end
end

benches.frames, benches.start = window_benches.frames, window_benches.start

---@param parsed table
---@param install Install
return function(parsed, install)
  local bench = benches[parsed[1]]
  if not bench then options.refuse("the benchmarks are " .. table.concat(tables.keys(benches), ", ")) end
  local count = parsed.count or 10000
  if count < FEWEST or count > MOST then options.refuse(("--count must be from %d to %d"):format(FEWEST, MOST)) end

  local figures = bench(count, parsed, install)
  if not figures then return end
  if parsed.json then return log.output(json.encode(figures, "report")) end
  for name, value in pairs(figures) do
    log.output(("%-14s " .. (type(value) == "number" and "%.6g" or "%s")):format(name, value))
  end
end
