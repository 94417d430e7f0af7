---@meta native.side_view
-- Gravity, the jump button, platforms and leaps. Run state only; bind_side_view.c.

local side_view = {}

---With no gravity the world is seen from above.
---@param values { gravity?: number, width?: number, height?: number, grace_seconds?: number, buffer_seconds?: number }
function side_view.configure(values) end

---@param is_held boolean
function side_view.hold_jump(is_held) end

---@param index integer from 0
---@param values table an empty one clears it
function side_view.set_platform(index, values) end

---@param enemy integer
---@param height number
---@param across number
function side_view.leap(enemy, height, across) end

---@param enemy integer
---@return boolean
function side_view.is_enemy_grounded(enemy) end

---@return boolean is_grounded
---@return number speed downward
---@return boolean has_jumped in the last step
function side_view.player() end

---Where a fall would return the player.
---@return number x
---@return number y
function side_view.ledge() end

---@param x number
---@param y number
---@return number? y nil over a pit
function side_view.ground_below(x, y) end

return side_view
