---@meta native.query
-- Questions about the world that change nothing. Both states; bind_query.c.

local query = {}

---@return integer
function query.tick() end

---@return number x
---@return number y
---@return number facing_x
---@return number facing_y
function query.player() end

---@return number left
---@return number top
---@return number right
---@return number bottom
function query.view() end

---@return number width
---@return number height
function query.map_size() end

---@param x number
---@param y number
---@return boolean
function query.is_reachable(x, y) end

---@param handle integer
---@return number? x nil, like the rest, when it is gone
---@return number y
---@return number health
---@return number max_health
---@return integer kind
function query.enemy(handle) end

---@param x number
---@param y number
---@param range number
---@param count integer
---@return integer[] handles nearest first, without scenery
function query.nearest(x, y, range, count) end

---@param area Area
---@return integer[] handles
function query.enemies_in(area) end

---@param kind? integer
---@return integer count without scenery, unless that is the kind
function query.alive(kind) end

---@return integer on_screen
---@return integer right
---@return integer below
---@return integer left
---@return integer above
function query.census() end

---@return table<string, { used: integer, capacity: integer, overflow: integer }>
function query.pools() end

---Fills the lists, for sixteen directions and for standing still.
---@param seconds number
---@param dangers number[]
---@param freedoms number[]
function query.outlook(seconds, dangers, freedoms) end

---@return number? x nil when there is none
---@return number y
function query.best_pickup() end

return query
