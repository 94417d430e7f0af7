---@meta native.inspect
-- All that the core knows about one entity; nothing once it is gone. Both states; bind_inspect.c.

---@class InspectedBody
---@field x number
---@field y number
---@field radius number

---@class InspectedEnemy: InspectedBody
---@field movement string
---@field speed number before statuses
---@field is_shielded boolean
---@field statuses { kind: integer, source: integer, power: number, seconds: number }[]

---@class InspectedShot: InspectedBody
---@field damage number
---@field speed number
---@field pierce number
---@field seconds number that it has left
---@field source integer

---@class InspectedPickup: InspectedBody
---@field kind integer
---@field value number

local inspect = {}

---@param handle integer
---@return InspectedEnemy?
function inspect.enemy(handle) end

---@param handle integer
---@return InspectedShot?
function inspect.shot(handle) end

---@param handle integer
---@return InspectedPickup?
function inspect.pickup(handle) end

---What is at a place. Creatures come before shots and pickups.
---@param x number
---@param y number
---@return "player"|"enemy"|"shot"|"pickup"|nil sort
---@return integer? handle
function inspect.pick(x, y) end

---Draws the grid, the walls and every hit box on the screen.
function inspect.draw_outlines() end

return inspect
