-- A recording in a form that only grows, so that it is whole wherever a crash cuts it off. The first line is the
-- recording as it began, and each further line is a comma and one entry: an input, a check, or a table.

local Recording = require "core.recording"
local crash = require "native.crash"
local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local types = require "core.types"

---What a journal says of itself.
---@class JournalLabel
---@field run? string the id of a run that can be suspended
---@field report? string the name that a crash of its process gives its files

local journal = {}

local FORMAT, VERSION = "vesper.journal", 1
local OPENING = '{"format":"' .. FORMAT .. '"'
local CHECK_DIGITS = 4

local optional, required, record = types.optional, types.required, types.record
local COUNT = required(types.integer(0), "")

local FIRST_LINE = record("Journal", {
  format = required(types.string, ""),
  version = required(types.integer(1, VERSION), ""),
  recording = required(Recording.SCHEMA, ""),
  run = optional(types.string, ""),
  report = optional(types.string, ""),
})

local ENTRY = record("JournalEntry", {
  command = optional(types.string, ""),
  arguments = optional(types.table, "", {}),
  stop = optional(types.table, ""),
  originals = optional(types.table, ""),
  cut = optional(record("Mark", { ticks = COUNT, commands = COUNT }), ""),
})

---@param value table
---@return string line if JSON cannot hold the value, a line at which reading stops
local function line_of(value)
  local is_encoded, text = pcall(json.encode, value)
  return is_encoded and text .. "\n" or "\0"
end

---@param recording Recording
---@param label JournalLabel
---@param path? string
function journal.begin(recording, label, path)
  crash.begin_journal(
    line_of(tables.merged(label, { format = FORMAT, version = VERSION, recording = recording })),
    path
  )
end

---@param x integer
---@param y integer
function journal.add_input(x, y) crash.add_to_journal(",[" .. x .. "," .. y .. "]\n") end

---@param hash string
function journal.add_check(hash) crash.add_to_journal(',"' .. hash:sub(-CHECK_DIGITS) .. '"\n') end

---@param entry { command?: string, arguments?: any[], stop?: table, originals?: BundleChange, cut?: Mark }
function journal.add(entry) crash.add_to_journal("," .. line_of(entry)) end

journal.close_file = crash.close_journal_file

---@param recording Recording
---@param entry any
---@return string? fault
local function take_entry(recording, entry)
  if type(entry) == "string" then return recording.ticks > 0 and recording:add_check(entry) or nil end
  if type(entry) == "table" and entry[2] then return recording:add_input(entry[1], entry[2]) end

  local checked, faults = types.check(ENTRY, entry, { scope = {} })
  if faults[1] then return "an entry " .. faults[1].message end
  if checked.command then
    table.insert(recording.commands, { tick = recording.ticks, name = checked.command, arguments = checked.arguments })
  end
  if checked.stop then recording:add_stop(checked.stop) end
  if checked.cut and checked.cut.ticks > recording.ticks then return "it is rewound to a later time" end
  if checked.cut then recording:cut(checked.cut) end
  recording.setup.originals = checked.originals or recording.setup.originals
end

---The last line may be cut off, and after a power cut the end may be zeros.
---@param text string
---@return string
local function whole_lines(text)
  local last = (text:find("\0", 1, true) or #text + 1) - 1
  while last > 0 and text:byte(last) ~= ("\n"):byte() do
    last = last - 1
  end
  return text:sub(1, last)
end

---@param path string
---@return boolean
function journal.is_at(path) return (disk.read(path) or ""):sub(1, #OPENING) == OPENING end

---@param path string
---@return Recording?
---@return string|JournalLabel reason or else its label
function journal.read(path)
  local text, reason = disk.read(path)
  if not text then return nil, tostring(reason) end
  local entries, syntax = json.decode("[" .. whole_lines(text) .. "]")
  if not entries then return nil, tostring(syntax) end
  local first, faults = types.check(FIRST_LINE, entries[1], { scope = {} })
  if faults[1] then return nil, "its first line: " .. faults[1].message end

  local recording = setmetatable(tables.deep_copy(first.recording), Recording)
  for index = 2, #entries do
    local fault = take_entry(recording, entries[index])
    if fault then return nil, fault end
  end
  local checked, later_faults = types.check(Recording.SCHEMA, recording, { scope = {} })
  if later_faults[1] then return nil, later_faults[1].message end
  return setmetatable(tables.deep_copy(checked), Recording), { run = first.run, report = first.report }
end

return journal
