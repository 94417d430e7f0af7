-- A recording is a run's setup, its input for each tick and its commands. With the same packs, they give the same run.
-- A reload is a command that holds the new sources, and the setup holds the old ones.

local SaveFile = require "core.saves"
local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local types = require "core.types"

---@class Recording
---@field vesper string the version that made it
---@field packs { id: string, version: string }[]
---@field setup Setup
---@field inputs integer[] in threes: a number of ticks, then x and y for them
---@field commands { tick: integer, name: string, arguments: any[] }[] each is given before its tick
---@field stops { tick: integer, file: string, line: integer }[] scripts that the watchdog stopped
---@field ticks integer
---@field hash? string
local Recording = {}
Recording.__index = Recording

local optional, required = types.optional, types.required
local list, map, record, text = types.list, types.map, types.record, types.string

local COUNT = types.integer(0, math.huge)
local NAME = required(text, "")
local NAMES = optional(map(text, text), "")

---A script's source, or false once it has been deleted.
---@type Type
local SOURCE = { lua = "string|false", check = function(value, check) return value and text.check(value, check) end }

local PACK_CHANGE = record("PackChange", {
  id = NAME,
  scripts = required(map(text, SOURCE), ""),
  version = optional(text, ""),
  root = optional(text, ""),
  scope = optional(list(text), ""),
  optional = NAMES,
  assets = NAMES,
})

local CHANGE = record("BundleChange", {
  packs = required(list(PACK_CHANGE), ""),
  shared = optional(record("AssetShelf", { root = NAME, assets = required(NAMES, "") }), ""),
})

local GIFT = record("Gift", {
  kind = required(types.choice("weapon", "passive"), ""),
  id = NAME,
  level = required(types.integer(1, 99), ""),
})

local SETUP = record("Setup", {
  seed = required(types.integer(-math.huge, math.huge), ""),
  game = NAME,
  stage = NAME,
  character = NAME,
  at = optional(types.number(0), ""),
  give = optional(list(GIFT), ""),
  upgrades = optional(map(text, COUNT), ""),
  clues = optional(map(text, types.boolean), ""),
  saved = optional(map(text, types.table), ""),
  settings = optional(types.table, ""),
  invincible = optional(types.boolean, ""),
  originals = optional(CHANGE, ""),
  suspended = optional(types.table, ""),
})

local PACK = record("Pack", { id = NAME, version = NAME })

local COMMAND = record("Command", {
  tick = required(COUNT, ""),
  name = required(types.choice("choose", "reroll", "skip", "banish", "give_up", "reload"), ""),
  arguments = required(types.table, ""),
}, function(command, check)
  if command.name == "reload" then types.check_part(CHANGE, "arguments", command.arguments[1], check) end
end)

local FORMAT = {
  name = "vesper.recording",
  version = 1,
  schema = record("Recording", {
    vesper = NAME,
    packs = required(list(PACK), ""),
    setup = required(SETUP, ""),
    inputs = required(list(types.integer(-127)), ""),
    commands = required(list(COMMAND), ""),
    stops = required(types.table, ""),
    ticks = required(COUNT, ""),
    hash = NAME,
  }),
}

---@param library Library
---@param setup Setup
---@return Recording
function Recording.new(library, setup)
  local packs = library.registry.bundle.packs
  return setmetatable({
    vesper = library.install.version,
    packs = tables.map(packs, function(pack) return { id = pack.id, version = pack.version } end),
    setup = tables.merged(setup),
    inputs = json.array {},
    commands = json.array {},
    stops = json.array {},
    ticks = 0,
  }, Recording)
end

---@param x integer
---@param y integer
function Recording:add_input(x, y)
  local inputs, count = self.inputs, #self.inputs
  self.ticks = self.ticks + 1
  if inputs[count - 1] == x and inputs[count] == y then
    inputs[count - 2] = inputs[count - 2] + 1
  else
    inputs[count + 1], inputs[count + 2], inputs[count + 3] = 1, x, y
  end
end

---@param name string
---@param ... any
function Recording:add_command(name, ...)
  table.insert(self.commands, { tick = self.ticks, name = name, arguments = json.array { ... } })
end

---@param problem Problem
function Recording:add_stop(problem)
  table.insert(self.stops, { tick = self.ticks, file = problem.file, line = problem.line })
end

---@param path string
---@return boolean? is_written
---@return string? reason
function Recording:write(path)
  local is_encoded, result = pcall(SaveFile.encode, FORMAT, self)
  if not is_encoded then return nil, result end
  return disk.write(path, result)
end

---@param path string
---@return Recording?
---@return string? reason
function Recording.read(path)
  local data, _, reason = SaveFile.read(path, FORMAT)
  return data and setmetatable(data, Recording), reason
end

---A pilot that plays the recording back.
---@return Pilot
function Recording:pilot()
  local next_input, used, next_command = 1, 0, 1
  return function(session)
    local command = self.commands[next_command]
    while command and command.tick <= session.recording.ticks do
      session:command(command.name, table.unpack(command.arguments))
      next_command = next_command + 1
      command = self.commands[next_command]
    end

    local ticks, x, y = table.unpack(self.inputs, next_input, next_input + 2)
    if not y or session.activity then return session:finish() end
    used = used + 1
    if used >= ticks then
      next_input, used = next_input + 3, 0
    end
    session:step(x, y)
  end
end

return Recording
