---@meta native.facade
-- Both states; lib_facade.c.

local facade = {}

---An opaque object that stands for a table, which `debug.getuservalue` gives back.
---@param inner table
---@param metatable table
---@return userdata facade
function facade.new(inner, metatable) end

return facade
