---@meta native.watchdog
-- Both states; watchdog.c.

local watchdog = {}

---As `coroutine.resume`, but a thread that runs too long is stopped.
---@param thread thread
---@param ... any
---@return boolean is_good
---@return any ... what it yielded or returned, or its error and whether it was stopped
function watchdog.resume(thread, ...) end

return watchdog
