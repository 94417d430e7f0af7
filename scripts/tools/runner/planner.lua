-- Finds the moves that take the player to a standing place under gravity, by trying them on a copy of the player. It
-- walks where it can: jumps from a place are only tried once walking on from there has stopped paying.

local forecast = require "native.forecast"
local heap = require "core.heap"
local moves = require "tools.runner.moves"
local query = require "native.query"
local tables = require "core.tables"

---@class PlanNode: Point
---@field prospect? userdata
---@field ticks integer
---@field cost number
---@field rank number
---@field move? Move
---@field parent? PlanNode
---@field has_walked? boolean

local planner = {}

local GREED, LEAP_COST, RELUCTANCE = 2, 24, 20
local CELL_WIDTH, CELL_HEIGHT, CELL_TICKS = 5, 6, 18
local REACH_ACROSS, REACH_UPRIGHT = 8, 20
local WALKS = moves.STRIDES
local OTHERS = tables.joined(moves.LEAPS, moves.SMALL_STEPS, { moves.WAIT })

---@param place Point
---@param goal { x: number, y?: number } at any height unless that is given
---@return boolean
function planner.has_reached(place, goal)
  return math.abs(place.x - goal.x) <= REACH_ACROSS and math.abs(place.y - (goal.y or place.y)) <= REACH_UPRIGHT
end

---Time only tells two places apart where something moves.
---@param x number
---@param y number
---@param ticks integer
---@return number
local function cell_of(x, y, ticks)
  local moment = forecast.is_near_moving_platform(x, y) and ticks // CELL_TICKS or 0
  return (moment * 16384 + y // CELL_HEIGHT) * 16384 + x // CELL_WIDTH
end

---@param node PlanNode
---@return Move[] plan with the first move last
local function plan_to(node)
  local plan = {}
  while node.parent do
    table.insert(plan, node.move)
    node = node.parent --[[@as PlanNode]]
  end
  return plan
end

---@param goal { x: number, y?: number }
---@param effort integer how many places it may look on from
---@return Move[]? plan with the first move last; nil when none was found
function planner.find(goal, effort)
  local function estimate(x, y) return GREED * (math.abs(goal.x - x) + math.abs((goal.y or y) - y)) end
  local start_x, start_y = query.player()
  local open, seen = { { x = start_x, y = start_y, ticks = 0, cost = 0, rank = estimate(start_x, start_y) } }, {}

  for _ = 1, effort do
    if not open[1] then return nil end
    local node = heap.pop(open)
    if planner.has_reached(node, goal) then return plan_to(node) end

    for _, move in ipairs(node.has_walked and OTHERS or WALKS) do
      local prospect, _, x, y, ticks = forecast.try(node.prospect, move)
      local cell = prospect and cell_of(x, y, ticks)
      if cell and not seen[cell] then
        seen[cell] = true
        local cost = node.cost + ticks - node.ticks + (moves.is_leap(move) and LEAP_COST or 0)
        local child = { prospect = prospect, x = x, y = y, ticks = ticks, cost = cost, rank = cost + estimate(x, y) }
        child.move, child.parent = move, node
        heap.push(open, child)
      end
    end
    if not node.has_walked then
      node.has_walked, node.rank = true, node.rank + RELUCTANCE
      heap.push(open, node)
    end
  end
end

return planner
