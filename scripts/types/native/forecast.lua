---@meta native.forecast
-- What bots ask under gravity. It changes nothing; bind_forecast.c.

local forecast = {}

---The controls over some ticks, counted from its start.
---@class Move
---@field across integer -1, 0 or 1
---@field steer_from integer the tick from which `across` is held
---@field steer_until integer
---@field jump_until integer
---@field ticks integer the least that it lasts; it goes on until the player has landed
---@field down integer 1 to hold down

---@param reused? userdata
---@return userdata forecast
---@return boolean has_threats
function forecast.make(reused) end

---@param from? userdata where an earlier move ended; the player as they are unless given
---@param move Move
---@param threats? userdata
---@return userdata? prospect nil if it falls out of the map
---@return number risk
---@return number x
---@return number y
---@return integer ticks from now
function forecast.try(from, move, threats) end

---@return boolean
function forecast.is_grounded() end

---Whether an enemy, or something else that hurts, is on screen.
---@return boolean
function forecast.is_threatened() end

---@param x number
---@param y number
---@return boolean
function forecast.is_near_moving_platform(x, y) end

return forecast
