---@meta native.order
-- Both states; lib_order.c.

local order = {}

---Lua's own `next`.
---@param source table
---@param key? any
---@return any key
---@return any value
function order.unordered_next(source, key) end

return order
