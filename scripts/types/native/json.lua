---@meta native.json
-- Shell only; bind_json.c.

local json = {}

---Keys are sorted. Only a report's numbers are rounded.
---@param value any
---@param style? "compact"|"readable"|"report"
---@return string
function json.encode(value, style) end

---@param text string
---@return any value nil when it is not JSON
---@return string reason
function json.decode(text) end

---Marks a list, so that it is an array even when it is empty.
---@param list table
---@return table list
function json.array(list) end

---Writes the value to a file, and then to its backup, on another thread.
---@param path string
---@param backup_path string
---@param value table
---@return userdata save
function json.start_saving(path, backup_path, value) end

---@param save userdata
---@return boolean # whether `finish_saving` would return at once
function json.is_saved(save) end

---@param save userdata
---@return true? is_written
---@return string reason when it has failed
function json.finish_saving(save) end

return json
