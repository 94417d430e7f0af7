local PER_MINUTE, FOR_VICTORY = 4, 40

---The soul flames that a night pays at its end, besides those picked up.
---@param seconds number
---@param outcome string
---@return number
return function(seconds, outcome) return seconds // 60 * PER_MINUTE + (outcome == "won" and FOR_VICTORY or 0) end
