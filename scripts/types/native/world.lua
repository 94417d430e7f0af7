---@meta native.world
-- The step, its events, the ground and the player's body. Run state only; bind_world.c.

local world = {}

---Takes the input, from -1 to 1.
---@param x number
---@param y number
---@return integer count of the events that wait
function world.step(x, y) end

---A handle that sim/events.h does not give for the type is nil.
---@param index integer from 0
---@return integer type
---@return integer subject
---@return integer other
---@return number x
---@return number y
---@return number amount
---@return integer kind
---@return integer source
function world.event(index) end

---@param count integer
function world.consume_events(count) end

---@param text string the scripts' own state
---@return string
function world.hash(text) end

---The player goes to the map's start, unless it is a reload.
---@param map integer
---@param is_reload? boolean
---@return Spot[]? objects nil when it cannot be read
function world.load_map(map, is_reload) end

---@param width number
---@param height number
---@param is_reload? boolean
function world.open_ground(width, height, is_reload) end

---With nothing, the camera has the whole map again.
---@param left? number
---@param top? number
---@param right? number
---@param bottom? number
function world.bound_camera(left, top, right, bottom) end

---@param values { speed?: number, radius?: number, magnet?: number, jump_height?: number }
function world.set_player(values) end

---@param x number
---@param y number
function world.place_player(x, y) end

---It never shortens a protection.
---@param seconds number
function world.protect_player(seconds) end

---@param name string
---@return integer source
function world.add_source(name) end

---@param source integer
---@return number damage
---@return integer kills
function world.source(source) end

return world
