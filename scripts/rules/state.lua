-- What all the rules of a run share. There is one run to a Lua state, so modules keep their own parts as locals.

local random = require "native.random"
local tables = require "core.tables"
local time = require "core.time"

---How a run begins. It is plain data, and a recording starts with it.
---@class Setup
---@field seed integer
---@field game string
---@field stage string
---@field character string
---@field at? number seconds
---@field give? { kind: string, id: string, level: integer }[]
---@field upgrades? table<string, integer> levels by id
---@field clues? table<string, boolean> those found before
---@field story? Story
---@field saved? PackStores the packs' saved data
---@field settings? table<string, any> the packs' settings, by full id
---@field invincible? boolean
---@field training? Training takes the place of the stage's timeline
---@field originals? BundleChange in a replay: puts back the files that were edited during the recorded run
---@field suspended? table what `suspend` returned

---@class RunState
---@field setup Setup
---@field registry Registry
---@field game Definition
---@field stage Definition
---@field map? string one that a script has put in the place of the stage's
---@field root Owner
---@field story Story the run's own copy
---@field ending? string the one that it has reached
---@field run any the object that packs know as `run`
---@field is_invincible? boolean
---@field is_frozen? boolean for measuring: no cards are offered, and the player takes damage but does not die
---@field outcome? "won"|"died"|"stopped"
---@field notices? table[] for the shell, which takes them after each call
local state = {
  tick = 0, -- played
  clock = 0, -- ticks on the night's clock, which may have started late
  stage_began = 0, -- on that clock
  map_version = 0, -- counts the maps that have been loaded
  kills = 0,
  currency = 0,
  peak_enemies = 0,
  ---@type string[]
  bosses_killed = {},
  ---@type string[]
  clues = {},
  ---Turns one of the rules' tables into the object that packs see, by class. The classes fill this in.
  ---@type table<string, fun(inner: table): any>
  objects = {},
}

---@type table<string, userdata>
local streams = {}

---@return number seconds
function state.time() return state.clock / time.TICKS_PER_SECOND end

---@return integer ticks on the clock of the stage, which is the night's unless the run has changed stages
function state.stage_clock() return state.clock - state.stage_began end

---@return boolean is_dark in full daylight a lamp would only bleach the ground
function state.is_dark() return state.stage.ambient & 0xFFFFFF ~= 0xFFFFFF end

---@param notice table with a `type`
function state.notify(notice)
  state.notices = state.notices or {}
  table.insert(state.notices, notice)
end

---The newest version of a definition; the one given if it has been deleted.
---@param definition Definition
---@return Definition
function state.newest(definition) return state.registry:get(definition.kind, definition.id) or definition end

---@param name string
---@return userdata
function state.stream(name)
  streams[name] = streams[name] or random.stream(state.setup.seed, name)
  return streams[name]
end

---@return table<string, integer>
function state.save_streams()
  local saved = {}
  for name, stream in tables.each(streams) do
    saved[name] = random.state(stream)
  end
  return saved
end

---@param saved table<string, integer>
function state.restore_streams(saved)
  for name, position in tables.each(saved) do
    random.state(state.stream(name), position)
  end
end

---The first outcome stands.
---@param outcome "won"|"died"|"stopped"
function state.finish(outcome) state.outcome = state.outcome or outcome end

return state
