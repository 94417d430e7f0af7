-- A file that stands in the user folder for as long as the game is open. Found at the start, it means a crash.

local crashes = require "core.crashes"
local disk = require "native.disk"

local crash_mark = {}

local EXPLANATION = "Vesper removes this file when it closes. If it is here at the start, safe mode is offered."

---@type string?
local path

---@param user_folder string
---@return boolean has_crashed last time
---@return string? log the path of the one that it left
function crash_mark.set(user_folder)
  path = user_folder .. "/running"
  local has_crashed = disk.info(path) ~= nil
  local log = has_crashed and crashes.path(user_folder, (disk.read(path) or ""):match "\nReport: (%S+)", "log")
  disk.write(path, ("%s\nReport: %s\n"):format(EXPLANATION, crashes.report))
  return has_crashed, log and disk.info(log) and log or nil
end

function crash_mark.clear()
  if path then disk.remove(path) end
  path = nil
end

return crash_mark
