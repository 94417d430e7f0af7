---@meta native.enemies
-- Kinds, spawning, orders and damage. An order to one that is gone does nothing. Run state only; bind_enemies.c.

local enemies = {}

---A new kind takes the next number.
---@param kind integer
---@param values table
function enemies.define(kind, values) end

---@param status integer
---@param values table
function enemies.define_status(status, values) end

---@param kind integer
---@param x number
---@param y number
---@param health_scale? number
---@param damage_scale? number
---@return integer? handle nil when the pool is full
function enemies.spawn(kind, x, y, health_scale, damage_scale) end

---Off screen, on reachable ground.
---@param stream userdata
---@param side string?
---@param radius number
---@return number? x nil when there is none
---@return number y
function enemies.find_place(stream, side, radius) end

---@param x number
---@param y number
---@param radius number
---@return boolean
function enemies.is_good_place(x, y, radius) end

---@param handle integer
function enemies.remove(handle) end

---@param handle integer
---@param x number
---@param y number
function enemies.place(handle, x, y) end

---@param handle integer
---@param movement string
---@param speed number
---@param angle? number
function enemies.move(handle, movement, speed, angle) end

---@param handle integer
---@param values { health?: number, invulnerable?: boolean, pose?: integer }
function enemies.set(handle, values) end

---@param handle integer
---@return number? health_scale nil when it is gone
---@return number damage_scale
---@return number from_statuses multiplies its damage too
function enemies.scales(handle) end

---@param handle integer
---@param hit table
---@return number damage
function enemies.hurt(handle, hit) end

return enemies
