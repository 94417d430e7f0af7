---@meta native.shots
-- A shot's many values are read once into a template. Run state only; bind_shots.c.

local shots = {}

---@param values table
---@return userdata template
function shots.template(values) end

---@param template userdata
---@param x number
---@param y number
---@param angle number
---@param anchor? integer an enemy
---@return integer? handle nil when the pool is full
function shots.fire(template, x, y, angle, anchor) end

---@param handle integer
---@return number? x nil, like the rest, when it has ended
---@return number y
---@return number angle
function shots.get(handle) end

---@param handle integer
---@param x number
---@param y number
---@param angle number
---@param values table
function shots.steer(handle, x, y, angle, values) end

---@param handle integer
function shots.remove(handle) end

return shots
