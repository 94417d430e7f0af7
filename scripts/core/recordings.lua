-- The folder in which every run leaves its recording. The newest are kept.

local clock = require "native.clock"
local disk = require "native.disk"
local log = require "native.log"
local tables = require "core.tables"

local recordings = {}

local KEPT = 20
local NUMBERED = "^(%d+)%-.*%.json$"

---A file that someone has renamed is theirs, and is neither counted nor removed.
---@param folder string
---@return string[] names oldest first
local function list(folder)
  local names = tables.filter(disk.list(folder), function(name) return name:find(NUMBERED) end)
  table.sort(names, function(a, b) return tonumber(a:match(NUMBERED)) < tonumber(b:match(NUMBERED)) end)
  return names
end

---A failure is only logged: it is no reason to trouble a player.
---@param user_folder string
---@param recording Recording
---@return string? path
function recordings.keep(user_folder, recording)
  if recording.ticks == 0 then return nil end
  local folder = user_folder .. "/recordings"
  local names = list(folder)
  local number = math.max(clock.date(), names[1] and tonumber(names[#names]:match(NUMBERED)) + 1 or 0)
  local path = ("%s/%.0f-%s.json"):format(folder, number, recording.setup.stage:match "[%w_]*$")
  local is_written, reason = recording:write(path)
  if not is_written then return log.line(("vesper: %s was not saved: %s"):format(path, reason)) end

  for index = 1, #names + 1 - KEPT do
    disk.remove(folder .. "/" .. names[index])
  end
  return path
end

return recordings
