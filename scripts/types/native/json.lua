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

return json
