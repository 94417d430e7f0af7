-- Versioned JSON files with a backup. A save is never lost to a crash, a full disk or an older Vesper.

local clock = require "native.clock"
local disk = require "native.disk"
local json = require "native.json"
local tables = require "core.tables"
local types = require "core.types"

---@class SaveFormat
---@field name string
---@field version integer
---@field schema Type of everything but `format` and `version`

---@class SaveFile
---@field path? string nil keeps it in memory only
---@field format SaveFormat
---@field is_locked? boolean it must not be overwritten
---@field unsaved? table what failed to be written, to be tried again
---@field late? { save: userdata, data: table } what another thread is writing
local SaveFile = {}
SaveFile.__index = SaveFile

---@param format SaveFormat
---@param path? string
---@return SaveFile
function SaveFile.new(format, path) return setmetatable({ format = format, path = path }, SaveFile) end

---@param path string
---@param format SaveFormat
---@return table? data
---@return "missing"|"unreadable"|"damaged"|"newer"? trouble
---@return string? detail
function SaveFile.read(path, format)
  if not disk.info(path) then return nil, "missing", "there is no such file" end
  local text, reason = disk.read(path)
  if not text then return nil, "unreadable", reason end

  local data, syntax = json.decode((text:gsub("^\xEF\xBB\xBF", "")))
  if not data or data.format ~= format.name or not (math.type(data.version) and data.version % 1 == 0) then
    return nil, "damaged", syntax or ("it is not a " .. format.name)
  end
  if data.version > format.version then return nil, "newer", "it is from a newer Vesper" end

  data.format, data.version = nil, nil
  local normal, faults = types.check(format.schema, data, { scope = {} })
  if faults[1] then return nil, "damaged", faults[1].message end
  return tables.deep_copy(normal)
end

---@param format SaveFormat
---@param data table
---@return table
local function stamped(format, data) return tables.merged(data, { format = format.name, version = format.version }) end

---@param format SaveFormat
---@param data table
---@param style? "compact"|"readable"
---@return string
function SaveFile.encode(format, data, style) return json.encode(stamped(format, data), style) .. "\n" end

---A damaged file is moved aside and kept, and its backup takes its place.
---@return table? data nil when there is nothing to go on
---@return "restored"|"lost"|"newer"|"unreadable"? news for the player
---@return string? damage what was wrong in a damaged file
function SaveFile:load()
  if not self.path then return nil end
  local data, trouble, damage = SaveFile.read(self.path, self.format)
  if data or trouble == "missing" then return data end
  if trouble ~= "damaged" then
    self.is_locked = true
    return nil, trouble --[[@as "newer"|"unreadable"]]
  end

  local aside = ("%s.damaged-%d"):format(self.path, clock.date())
  while disk.info(aside) do
    aside = aside .. "+"
  end
  self.is_locked = not disk.rename(self.path, aside)
  data = SaveFile.read(self.path .. ".bak", self.format)
  if data then self:save(data) end
  return data, data and "restored" or "lost", damage
end

---Each of the two files is replaced whole or not at all, so one of them is always good.
---@param data table
---@return boolean is_saved
---@return string? reason
function SaveFile:save(data)
  if not self.path then return true end
  if self.is_locked then return false, self.path .. " is left as it is" end
  self:settle()
  local text = SaveFile.encode(self.format, data, "readable")
  local is_written, reason = disk.write(self.path, text)
  self.unsaved = not is_written and data or nil
  if is_written then disk.write(self.path .. ".bak", text) end
  return is_written == true, reason
end

---Like `save`, without waiting for the disk. If it fails, `unsaved` tells after `settle`.
---@param data table
function SaveFile:save_later(data)
  if not self.path or self.is_locked then return end
  self:settle()
  self.late = { data = data, save = json.start_saving(self.path, self.path .. ".bak", stamped(self.format, data)) }
end

---Takes the outcome of `save_later`.
---@param only_if_done? boolean rather than wait for it
function SaveFile:settle(only_if_done)
  local late = self.late
  if not late or only_if_done and not json.is_saved(late.save) then return end
  self.late, self.unsaved = nil, not json.finish_saving(late.save) and late.data or nil
end

function SaveFile:remove()
  self:settle()
  self.unsaved = nil
  if not self.path or self.is_locked then return end
  disk.remove(self.path)
  disk.remove(self.path .. ".bak")
end

return SaveFile
