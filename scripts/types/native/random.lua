---@meta native.random
-- Named random streams. Both states; lib_math.c.

local random = {}

---@param seed integer
---@param name string
---@return userdata stream
function random.stream(seed, name) end

---As `math.random`.
---@param stream userdata
---@param m? integer
---@param n? integer
---@return number
function random.draw(stream, m, n) end

---@param stream userdata
---@param new_state? integer
---@return integer state
function random.state(stream, new_state) end

return random
