-- The folder in which crashes leave their logs and journals. The newest are kept.

local clock = require "native.clock"
local crash = require "native.crash"
local disk = require "native.disk"
local tables = require "core.tables"

local crashes = {
  ---What this process's files will be called.
  ---@type string?
  report = nil,
}

local FILES_KEPT = 20
local REPORT = "^%d+%-%d+$"

---@param user_folder string
---@return string
function crashes.folder(user_folder) return user_folder .. "/crashes" end

---@param user_folder string
---@param report? string as some file gave it
---@param extension "log"|"journal"
---@return string? path
function crashes.path(user_folder, report, extension)
  return report and report:find(REPORT) and ("%s/%s.%s"):format(crashes.folder(user_folder), report, extension) or nil
end

---A file that someone has renamed is theirs.
---@param folder string
local function remove_oldest(folder)
  local names = tables.filter(disk.list(folder), function(name) return name:match("^[^.]*"):find(REPORT) end)
  for index = 1, #names - FILES_KEPT do
    disk.remove(folder .. "/" .. names[index])
  end
end

---@param user_folder string
function crashes.watch(user_folder)
  crashes.report = ("%d-%03d"):format(clock.date(), clock.now() * 1000 // 1 % 1000)
  disk.make_folders(user_folder)
  remove_oldest(crashes.folder(user_folder))
  crash.watch(crashes.folder(user_folder), crashes.report)
end

return crashes
