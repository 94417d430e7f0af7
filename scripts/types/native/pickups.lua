---@meta native.pickups
-- Kinds, drops and the magnet. Run state only; bind_pickups.c.

local pickups = {}

---@param kind integer
---@param values table
---@param ... number a value and a clip for each tier
function pickups.define(kind, values, ...) end

---@param kind integer
---@param x number
---@param y number
---@param value number
---@return integer? handle nil when the pool is full
function pickups.drop(kind, x, y, value) end

---@param range number
function pickups.attract(range) end

---@param index integer in `list`, from 0
---@param x number
---@param y number
function pickups.place(index, x, y) end

---@param handle integer
function pickups.remove(handle) end

---@return { handle: integer, kind: integer, x: number, y: number, value: number }[]
function pickups.list() end

return pickups
