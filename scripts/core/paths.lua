-- Finds a way round the map's walls, for the people in quests and for bots. It is A* over cells of 16 pixels.

local heap = require "core.heap"
local query = require "native.query"

local paths = {}

local CELL, ROW = 16, 1 << 16
local SEARCH_LIMIT = 6000 -- cells; a way across the whole of a shipped map takes a few hundred
local GREED = 1.3 -- trades the very shortest way for a far smaller search
local DIAGONAL = math.sqrt(2)
local NEIGHBOURS = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } }

---@alias RankedCell { cell: integer, rank: number }

---@param a Point
---@param b Point
---@return number
function paths.distance(a, b) return math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) end

---@param place Point
---@return integer
local function cell_of(place) return math.floor(place.y / CELL) * ROW + math.floor(place.x / CELL) end

---@param cell integer
---@return Point
local function middle_of(cell) return { x = (cell % ROW + 0.5) * CELL, y = (cell // ROW + 0.5) * CELL } end

---@param cell integer
---@return boolean
local function is_open(cell) return query.is_reachable((cell % ROW + 0.5) * CELL, (cell // ROW + 0.5) * CELL) end

---@param start integer
---@param to Point
---@return table<integer, integer>? came_from by cell; nil if there is no way
local function search(start, to)
  local goal, open = cell_of(to), { { cell = start, rank = 0 } }
  local costs, came_from, is_closed = { [start] = 0 }, {}, {}
  for _ = 1, SEARCH_LIMIT do
    if not open[1] then return nil end
    local cell = heap.pop(open).cell
    if cell == goal then return came_from end

    for _, way in ipairs(is_closed[cell] and {} or NEIGHBOURS) do
      local across, down, is_diagonal = way[1], way[2] * ROW, way[1] * way[2] ~= 0
      local other, cost = cell + across + down, costs[cell] + (is_diagonal and DIAGONAL or 1)
      local is_better = cost < (costs[other] or math.huge) and (other == goal or is_open(other))
      if is_better and (not is_diagonal or is_open(cell + across) and is_open(cell + down)) then
        costs[other], came_from[other] = cost, cell
        heap.push(open, { cell = other, rank = cost + GREED * paths.distance(middle_of(other), to) / CELL })
      end
    end
    is_closed[cell] = true
  end
end

---@param from Point
---@param to Point
---@return boolean is_clear whether a straight walk stays on open ground
function paths.is_clear(from, to)
  local steps = math.ceil(paths.distance(from, to) / (CELL / 2))
  for step = 1, steps do
    local share = step / steps
    if not query.is_reachable(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share) then return false end
  end
  return true
end

---@param from Point
---@param to Point
---@return Point[] way the end first, so that a walker takes places off the back; a straight line if there is no other
function paths.find(from, to)
  local way, start = { { x = to.x, y = to.y } }, cell_of(from)
  local came_from = search(start, to)
  local cell = came_from and came_from[cell_of(to)]
  while came_from and cell and cell ~= start do
    table.insert(way, middle_of(cell))
    cell = came_from[cell]
  end
  return way
end

---@param from Point
---@param way Point[] as `find` gives it
---@return number pixels
function paths.length(from, way)
  local length = 0
  for index = #way, 1, -1 do
    length = length + paths.distance(way[index + 1] or from, way[index])
  end
  return length
end

return paths
