-- A file that stands in the user folder for as long as the game is open. Found at the start, it means a crash.

local disk = require "native.disk"

local crash_mark = {}

---@type string?
local path

---@param user_folder string
---@return boolean has_crashed last time
function crash_mark.set(user_folder)
  path = user_folder .. "/running"
  local has_crashed = disk.info(path) ~= nil
  disk.write(path, "Vesper removes this file when it closes. If it is here at the start, safe mode is offered.\n")
  return has_crashed
end

function crash_mark.clear()
  if path then disk.remove(path) end
  path = nil
end

return crash_mark
