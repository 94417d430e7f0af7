---@meta native.forecast
-- What bots ask under gravity. It changes nothing; bind_forecast.c.

local forecast = {}

---Across (-1, 0 or 1), the ticks from and until which that is held, the tick until which jump is held, the least ticks
---that it lasts, and 1 to hold down. It goes on until the player has landed.
---@alias Move integer[]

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
