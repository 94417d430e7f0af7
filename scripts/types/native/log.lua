---@meta native.log
-- The standard streams; bind_assets.c and bind_files.c.

local log = {}

---To standard error.
---@param text string
function log.line(text) end

---To standard output, which is only for a command's result. Shell only.
---@param text string
function log.output(text) end

return log
