-- A recording is a run's setup, its input for each tick and its commands. With the same packs, they give the same run.
-- A reload is a command that holds the new sources, and the setup holds the old ones.

local Registry = require "core.registry"
local SaveFile = require "core.saves"
local disk = require "native.disk"
local files = require "native.files"
local json = require "native.json"
local log = require "rules.quests.log"
local suspended = require "core.schemas.suspended"
local tables = require "core.tables"
local types = require "core.types"

---@class Recording
---@field vesper string the version that made it
---@field packs { id: string, version: string, checksum: string }[]
---@field setup Setup
---@field inputs integer[] in threes: a number of ticks, then x and y for them
---@field commands { tick: integer, name: string, arguments: any[] }[] each is given before its tick
---@field stops { tick: integer, file: string, line: integer }[] scripts that the watchdog stopped
---@field checks string[] the end of the hash after each tick, a second's worth to a string; empty if none were taken
---@field ticks integer
---@field hash? string once the run is over
local Recording = {}
Recording.__index = Recording

---A place in a recording.
---@class Mark
---@field ticks integer
---@field commands integer

local CHECK_DIGITS, CHECKS_PER_STRING = 4, 60

local optional, required = types.optional, types.required
local list, map, record, text = types.list, types.map, types.record, types.string

local COUNT = types.integer(0, math.huge)
local NAME = required(text, "")
local NAMES = optional(map(text, text), "")

---A script's source, or false once it has been deleted.
local SOURCE = types.or_false(text)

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
}, function(change, check)
  local is_listed = {}
  for _, pack in ipairs(change.packs) do
    if is_listed[pack.id] then return types.fail(check, ("lists the pack %s twice"):format(pack.id)) end
    is_listed[pack.id] = true
  end
  if not is_listed[Registry.BASE_PACK] then types.fail(check, "leaves out the pack " .. Registry.BASE_PACK) end
end)

local GIFT = record("Gift", {
  kind = required(types.choice("weapon", "passive"), ""),
  id = NAME,
  level = required(types.integer(1, 99), ""),
})

local TRAINING = record("Training", {
  kind = required(types.choice("weapon", "boss"), ""),
  id = NAME,
  level = optional(types.integer(1, 99), ""),
  phase = optional(text, ""),
  against = optional(types.choice("dummies", "horde", "one", "crowd"), "", "dummies"),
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
  story = optional(log.SCHEMA, ""),
  saved = optional(map(text, types.table), ""),
  settings = optional(types.table, ""),
  invincible = optional(types.boolean, ""),
  training = optional(TRAINING, ""),
  originals = optional(CHANGE, ""),
  suspended = optional(suspended.STATE, ""),
})
Recording.SETUP = SETUP

local PACK = record("Pack", { id = NAME, version = NAME, checksum = NAME })

local COMMAND = record("Command", {
  tick = required(COUNT, ""),
  name = required(
    types.choice("choose", "reroll", "skip", "banish", "answer", "act", "give_up", "reload", "console", "freeze"),
    ""
  ),
  arguments = required(types.table, ""),
}, function(command, check)
  if command.name == "reload" then types.check_part(CHANGE, "arguments", command.arguments[1], check) end
  if command.name == "console" then types.check_part(text, "arguments", command.arguments[1], check) end
end)

local STOP = record("Stop", { tick = required(COUNT, ""), file = NAME, line = required(COUNT, "") })
local TILT = types.integer(-127, 127)

---@param recording Recording
---@param check Check
local function check_inputs(recording, check)
  local inputs, ticks = recording.inputs, 0
  for index = 1, #inputs, 3 do
    ticks = ticks + (types.check_part(types.integer(1), "inputs", inputs[index], check) or 0)
    types.check_part(TILT, "inputs", inputs[index + 1], check)
    types.check_part(TILT, "inputs", inputs[index + 2], check)
  end
  if ticks ~= recording.ticks then
    types.fail(check, ("it has inputs for %d of %d ticks"):format(ticks, recording.ticks))
  end
end

local FORMAT = {
  name = "vesper.recording",
  version = 1,
  schema = record("Recording", {
    vesper = NAME,
    packs = required(list(PACK), ""),
    setup = required(SETUP, ""),
    inputs = required(list(types.integer(-127)), ""),
    commands = required(list(COMMAND), ""),
    stops = required(list(STOP), ""),
    checks = required(list(text), ""),
    ticks = required(COUNT, ""),
    hash = optional(text, ""),
  }, check_inputs),
}
Recording.SCHEMA = FORMAT.schema

---@param pack BundledPack
---@return { id: string, version: string, checksum: string }
local function describe_pack(pack)
  local scripts = tables.map(tables.keys(pack.scripts), function(path) return path .. "\0" .. pack.scripts[path] end)
  return { id = pack.id, version = pack.version, checksum = files.checksum(table.concat(scripts, "\0")) }
end

---@param version string Vesper's
---@param bundle Bundle what the run begins with
---@param setup Setup
---@return Recording
function Recording.new(version, bundle, setup)
  return setmetatable({
    vesper = version,
    packs = tables.map(bundle.packs, describe_pack),
    setup = tables.merged(setup),
    inputs = json.array {},
    commands = json.array {},
    stops = json.array {},
    checks = json.array {},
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

---@param hash string after the newest tick
function Recording:add_check(hash)
  local index = (self.ticks - 1) // CHECKS_PER_STRING + 1
  self.checks[index] = (self.checks[index] or "") .. hash:sub(-CHECK_DIGITS)
end

---@param other Recording
---@return integer? tick the first, counted from 1, after which the two are known to differ
function Recording:first_difference(other)
  local ours, theirs = table.concat(self.checks), table.concat(other.checks)
  for tick = 1, math.min(#ours, #theirs) // CHECK_DIGITS do
    local first, last = (tick - 1) * CHECK_DIGITS + 1, tick * CHECK_DIGITS
    if ours:sub(first, last) ~= theirs:sub(first, last) then return tick end
  end
  if self.ticks ~= other.ticks then return math.min(self.ticks, other.ticks) + 1 end
  return self.hash and self.hash ~= other.hash and self.ticks or nil
end

---@param replayed Recording
---@return string[] differences between what this was made with and what replayed it, in words
function Recording:differences_in_making(replayed)
  local found = { self.vesper ~= replayed.vesper and "it was made with Vesper " .. self.vesper or nil }
  local function twin_of(pack, among)
    return tables.find(among.packs, function(other) return other.id == pack.id end)
  end

  for _, pack in ipairs(self.packs) do
    local twin = twin_of(pack, replayed)
    found[#found + 1] = not twin and ("it was made with the pack %s, which is not loaded"):format(pack.id)
      or twin.version ~= pack.version and ("it was made with %s %s, not %s"):format(pack.id, pack.version, twin.version)
      or twin.checksum ~= pack.checksum and ("the scripts of the pack %s have been edited since"):format(pack.id)
      or nil
  end
  for _, pack in ipairs(replayed.packs) do
    if not twin_of(pack, self) then table.insert(found, "it was made without the pack " .. pack.id) end
  end
  return found
end

---@return Mark
function Recording:mark() return { ticks = self.ticks, commands = #self.commands } end

---@param mark? Mark the beginning unless given
---@return Step[] steps all that comes after it, in order
function Recording:steps_from(mark)
  mark = mark or { ticks = 0, commands = 0 }
  local steps, next_command, tick = {}, mark.commands + 1, mark.ticks
  local function add_commands()
    while self.commands[next_command] and self.commands[next_command].tick <= tick do
      table.insert(steps, self.commands[next_command])
      next_command = next_command + 1
    end
  end

  local held_until = 0
  for index = 1, #self.inputs - 2, 3 do
    held_until = held_until + self.inputs[index]
    while tick < held_until do
      add_commands()
      local command = self.commands[next_command]
      local last = math.min(held_until, command and command.tick or held_until)
      table.insert(steps, { ticks = last - tick, x = self.inputs[index + 1], y = self.inputs[index + 2] })
      tick = last
    end
  end
  add_commands()
  return steps
end

---@param items any[]
---@param length integer
local function shorten(items, length)
  for index = #items, length + 1, -1 do
    items[index] = nil
  end
end

---Forgets all that comes after a mark.
---@param mark Mark
function Recording:cut(mark)
  local inputs, excess = self.inputs, self.ticks - mark.ticks
  while excess > 0 do
    local held = inputs[#inputs - 2]
    inputs[#inputs - 2], excess = held - excess, excess - held
    if excess >= 0 then shorten(inputs, #inputs - 3) end
  end

  shorten(self.commands, mark.commands)
  shorten(self.stops, #tables.filter(self.stops, function(stop) return stop.tick <= mark.ticks end))
  local whole_strings, rest = mark.ticks // CHECKS_PER_STRING, mark.ticks % CHECKS_PER_STRING
  local last = self.checks[whole_strings + 1]
  shorten(self.checks, whole_strings)
  self.checks[#self.checks + 1] = last and rest > 0 and last:sub(1, rest * CHECK_DIGITS) or nil
  self.ticks, self.hash = mark.ticks, nil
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

return Recording
