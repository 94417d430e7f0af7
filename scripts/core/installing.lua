-- Puts a pack into the folder of mods. It is looked at first, and a file that it replaces is kept as NAME.old.

local disk = require "native.disk"
local files = require "native.files"
local pack_files = require "core.pack_files"
local problems = require "core.problems"

local installing = {}

local MOUNT_POINT = "/dropped"

---@param path string
---@param name string
---@return FoundPack?
---@return Problem?
local function look_at(path, name)
  local is_mounted, reason = files.mount(path, MOUNT_POINT)
  if not is_mounted then return nil, problems.new(name, 0, reason) end
  local pack = pack_files.read(MOUNT_POINT, name)
  files.unmount(path)
  if not pack.manifest then return nil, pack.problems[1] end
  if pack.root:find("/", #MOUNT_POINT + 2, true) and disk.info(path) == "folder" then
    return nil, problems.new(name, 0, "is not a pack's own folder; drop the one that holds pack.lua")
  end
  return pack
end

---@param path string of an archive, a pack's folder or its pack.lua
---@param folder string of mods
---@param library Library
---@return string? id
---@return Problem? problem
function installing.install(path, folder, library)
  path = path:gsub("/+$", ""):gsub("/pack%.lua$", "")
  local name = path:match "[^/]*$"
  if library.finder.mounts[path] then return nil, problems.new(name, 0, "is installed already") end
  local pack, problem = look_at(path, name)
  if not pack then return nil, problem end

  local is_folder = disk.info(path) == "folder"
  local keeps_name = not is_folder and (name:lower():find "^[^.].*%.pak$" or name:lower():find "^[^.].*%.zip$")
  local target = folder .. "/" .. (keeps_name and name or pack.name .. ".pak")
  local is_done, reason = disk.make_folders(folder)
  if is_done and disk.info(target) then
    is_done, reason = disk.copy(target, target .. ".old")
  end
  if is_done then
    is_done, reason = (is_folder and disk.zip or disk.copy)(path, target)
  end
  if not is_done then return nil, problems.new(name, 0, "was not installed: " .. reason) end
  return pack.name
end

return installing
