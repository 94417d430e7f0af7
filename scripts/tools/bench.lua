-- `vesper bench`: times the workloads.

local clock = require "native.clock"
local draw = require "native.draw"
local json = require "native.json"
local launch = require "tools.launch"
local log = require "native.log"
local options = require "tools.options"
local run = require "native.run"

local FEWEST, MOST = 10, 200000
local HORDE_TICKS, SPRITE_FRAMES = 300, 60

---Runs it as often again beforehand, to warm up.
---@param times integer
---@param action function
---@return number milliseconds the mean
local function time_of(times, action)
  for _ = 1, times do
    action()
  end
  local started = clock.now()
  for _ = 1, times do
    action()
  end
  return (clock.now() - started) * 1000 / times
end

local benches = {}

---@param count integer
---@return table
function benches.horde(count)
  -- A slot is freed one tick after its entity ends, so the pools have some to spare.
  run.start("tools.workloads", 1, { enemies = count + count // 10 + 16, shots = count // 5 + 16, pickups = 16 })
  run.call("start_horde", count)
  local ms_per_tick = time_of(HORDE_TICKS, function() run.call "tick_horde" end)
  local kills, mean_spacing = run.call "measure_horde"
  return { count = count, ms_per_tick = ms_per_tick, kills = kills, mean_spacing = mean_spacing }
end

---@param count integer
---@param install Install
---@return table?
function benches.sprites(count, install)
  local registry = launch.library({}, install, { mod_folders = {} }).registry
  for _, enemy in ipairs(registry and registry:list "enemy" or {}) do
    local clip = registry.assets:clip(enemy.sprite, "walk")
    if draw.measure_sprite(clip) == 16 then
      run.start("tools.workloads", 1, { enemies = count, shots = 16, pickups = 16 })
      run.call("start_sprites", count, clip)
      return { count = count, ms_per_frame = time_of(SPRITE_FRAMES, function() draw.world {} end) }
    end
  end
end

---@param parsed table
---@param install Install
return function(parsed, install)
  local bench = benches[parsed[1]]
  if not bench then options.refuse "the benchmarks are horde and sprites" end
  local count = parsed.count or 10000
  if count < FEWEST or count > MOST then options.refuse(("--count must be from %d to %d"):format(FEWEST, MOST)) end

  local figures = assert(bench(count, install), "the game has no enemy of 16 pixels to draw")
  if parsed.json then return log.output(json.encode(figures, "report")) end
  for name, value in pairs(figures) do
    log.output(("%-14s %.6g"):format(name, value))
  end
end
