-- Plays the stage's timeline against the stage's clock. It keeps no record of what has fired: an entry happens when the
-- clock reaches it, so after a reload or a late start the past stays past.

local bosses = require "rules.bosses"
local curves = require "rules.curves"
local player = require "rules.player"
local problems = require "core.problems"
local query = require "native.query"
local scenery = require "rules.scenery"
local spawner = require "rules.spawner"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"
local time = require "core.time"

---@class Wave
---@field entry table
---@field first number tick
---@field last number tick, exclusive
---@field owed number the part of a spawn that is carried over
---@field stream userdata
---@field mix? Mix

local timeline = {}

local TICKS_BETWEEN_SPAWNS = 3
local LARGEST_GROUP = 5000
local TOP_UP_SHARE = 1 / 8 -- of what is lacking, each time

---@type Wave[]
local waves = {}
---@type table<number, Wave[]>
local moments = {}
---@type Owner
local owner
---@type Owner?
local loop_owner

local function read_entries()
  waves, moments = {}, {}
  for index, entry in ipairs(state.stage.timeline) do
    local first = time.ticks(entry.at or entry.from)
    local wave = { entry = entry, first = first, last = time.ticks(entry.to or math.huge), owed = 0.5 }
    wave.stream = state.stream("timeline " .. index)
    if entry.at then
      moments[first] = tables.append(moments[first] or {}, { wave })
    else
      table.insert(waves, wave)
    end
  end
end

local function start_loop()
  tasks.finish(loop_owner)
  loop_owner = tasks.part_of(owner)
  if state.stage.loop then tasks.loop(loop_owner, state.stage.loop, state.run) end
end

---@param wave Wave
local function happen(wave)
  local entry = wave.entry
  if entry.spawn then spawner.group(wave.stream, spawner.mix(entry.spawn), entry) end
  if entry.boss then bosses.announce(entry.boss, entry) end
  if entry.run then tasks.start(owner, entry.run, state.run) end
end

---@param wave Wave
---@param rate number
local function feed(wave, rate)
  local entry = wave.entry
  local share = (state.stage_clock() - wave.first) / (wave.last - wave.first)
  wave.mix = wave.mix or spawner.mix(entry.spawn)

  if entry.per_second then
    wave.owed = wave.owed + curves.ramp(entry.per_second, share) * rate * TICKS_BETWEEN_SPAWNS / time.TICKS_PER_SECOND
  end
  local count = math.floor(wave.owed)
  wave.owed = wave.owed - count
  count = count * entry.count

  if entry.keep_alive then
    local lacking = curves.ramp(entry.keep_alive, share) * rate
    for _, choice in ipairs(wave.mix) do
      lacking = lacking - query.alive(choice.kind.number)
    end
    count = math.max(count, math.ceil(lacking // 1 * TOP_UP_SHARE))
  end

  if count <= 0 then return end
  spawner.group(wave.stream, wave.mix, {
    count = math.min(count, LARGEST_GROUP),
    formation = entry.formation,
    side = entry.side,
    health_factor = entry.health_factor,
  })
end

---A run whose clock is set to after its last boss was due could never be won without him.
function timeline.catch_up()
  for _, entry in ipairs(state.stage.timeline) do
    if entry.final and entry.boss and time.ticks(entry.at) < state.stage_clock() then
      bosses.announce(entry.boss, entry)
    end
  end
end

---A run whose clock has been set goes to where the player would be by then.
function timeline.take_place()
  local latest
  for _, entry in ipairs(state.stage.timeline) do
    local has_passed = entry.place and time.ticks(entry.at) <= state.stage_clock()
    if has_passed and (not latest or entry.at >= latest.at) then latest = entry end
  end
  if not latest or scenery.go_to(latest.place) then return end
  local file = state.registry.origins[state.stage].units[1].file
  tasks.on_problem(problems.new(file, 0, ("the map has no object named %s"):format(latest.place)))
end

function timeline.stop() tasks.finish(owner) end

---@param is_resumed boolean
function timeline.start(is_resumed)
  owner = tasks.owner("stage", state.stage.scope, state.root)
  read_entries()
  spawner.follow_clock()
  spawner.renew_allowance()
  if state.stage.setup and not is_resumed then tasks.start(owner, state.stage.setup, state.run) end
  start_loop()
  if not is_resumed then timeline.catch_up() end
end

function timeline.step()
  local clock = state.stage_clock()
  if clock % time.TICKS_PER_SECOND == 0 then spawner.follow_clock() end
  if moments[clock] then
    for _, wave in ipairs(moments[clock]) do
      happen(wave)
    end
  end

  if clock % TICKS_BETWEEN_SPAWNS ~= 0 then return end
  local rate = bosses.spawn_rate() * player.values.spawn_rate
  for _, wave in ipairs(waves) do
    if clock >= wave.first and clock < wave.last then feed(wave, rate) end
  end
end

---@param has_changed boolean whether the stage's own definition has
function timeline.reload(has_changed)
  owner.scope = state.stage.scope
  if has_changed then read_entries() end
  for _, wave in ipairs(waves) do
    wave.mix = nil
  end
  spawner.follow_clock()
  if has_changed or loop_owner and loop_owner.has_failed then start_loop() end
end

return timeline
