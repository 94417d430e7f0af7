---@meta native.clock
-- Shell only; bind_window.c.

local clock = {}

---@return number seconds from some fixed moment
function clock.now() end

---@return integer seconds since 1970
function clock.date() end

return clock
