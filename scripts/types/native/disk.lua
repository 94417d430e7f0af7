---@meta native.disk
-- The machine's own files. Shell only; bind_files.c.

local disk = {}

---@param path string
---@return "file"|"folder"|nil kind
---@return integer stamp
function disk.info(path) end

---@param folder string
---@return string[] names sorted, without hidden ones
function disk.list(folder) end

---@param path string
---@return string? contents
---@return string reason when it has failed
function disk.read(path) end

---Replaces the file whole or not at all.
---@param path string
---@param contents string
---@return true? is_done
---@return string reason when it has failed
function disk.write(path, contents) end

---@param path string
---@return true? is_done
---@return string reason when it has failed
function disk.make_folders(path) end

---@param from string
---@param to string
---@return true? is_done
---@return string reason when it has failed
function disk.copy(from, to) end

---@param from string
---@param to string
---@return true? is_done
---@return string reason when it has failed
function disk.rename(from, to) end

---@param path string
---@return true? is_done
---@return string reason when it has failed
function disk.remove(path) end

---@param folder string
---@param archive string
---@return true? is_done
---@return string reason when it has failed
function disk.zip(folder, archive) end

---@return string
function disk.user_folder() end

---@param path string
---@return boolean is_watched
function disk.watch(path) end

---True once after a change to something watched has settled.
---@return boolean
function disk.has_changed() end

return disk
