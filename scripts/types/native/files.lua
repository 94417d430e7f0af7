---@meta native.files
-- The mounted file tree. Shell only; bind_files.c.

local files = {}

---@param disk_path string
---@param point string
---@return true? is_done
---@return string reason when it has failed
function files.mount(disk_path, point) end

---@param disk_path string
function files.unmount(disk_path) end

---@param path string
---@return string? contents
---@return string reason when it has failed
function files.read(path) end

---@param folder string
---@param levels? integer of folders to look into; all unless given
---@return table<string, integer> stamps by path
function files.list(folder, levels) end

---@param text string
---@return string digits that differ for a different text
function files.checksum(text) end

---A sprite, map or sound has changed.
---@param path string
function files.forget(path) end

---@return table<string, string>? reasons by path, for the assets that failed since the last call
function files.take_problems() end

---@param map integer
---@return boolean is_usable
function files.check_map(map) end

return files
