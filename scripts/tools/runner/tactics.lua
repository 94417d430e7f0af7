-- Chooses a bot's next move under gravity when there is something to avoid, or to fight.

local forecast = require "native.forecast"
local moves = require "tools.runner.moves"

---@class Foe: Point
---@field radius number
---@field is_boss? boolean

---What a move is worth for where it ends.
---@alias Wish fun(move: Move, x: number, y: number): number

local tactics = {}

local RISK_WEIGHT, LEAP_COST = 12, 14
local FIGHTING_GAP, BACK_TURNED_COST, UPRIGHT_SLACK = 22, 12, 18
local LEVEL_SLACK, OFF_LEVEL_COST = 20, 150

---Its own risk, and that of the best way on from it.
---@param move Move
---@param threats userdata
---@return number? risk nil if it falls
function tactics.risk_of(move, threats)
  local prospect, risk = forecast.try(nil, move, threats)
  if not prospect then return nil end
  local least = math.huge
  for _, escape in ipairs(moves.ESCAPES) do
    local lands, later = forecast.try(prospect, escape, threats)
    if lands and later < least then least = later end
    if least == 0 then break end
  end
  return risk + math.min(least, 1e3)
end

---@param choices Move[]
---@param wish Wish
---@param threats? userdata
---@return Move? best nil if all of them fall
function tactics.best_of(choices, wish, threats)
  local ranked = {}
  for _, move in ipairs(choices) do
    local lands, _, x, y = forecast.try(nil, move)
    local worth = lands and wish(move, x, y) - (moves.is_leap(move) and LEAP_COST or 0)
    ranked[#ranked + 1] = lands and { move = move, worth = worth }
  end
  table.sort(ranked, function(one, other) return one.worth > other.worth end)

  local best, most = nil, -math.huge
  for _, choice in ipairs(ranked) do
    if choice.worth <= most then break end
    local worth = choice.worth - RISK_WEIGHT * (threats and tactics.risk_of(choice.move, threats) or 0)
    if worth > most then
      best, most = choice.move, worth
    end
  end
  return best
end

---@param place Point
---@return Wish wish to end near a place, and above all on its level
function tactics.toward(place)
  return function(_, x, y) return -math.abs(x - place.x) - (y > place.y + LEVEL_SLACK and OFF_LEVEL_COST or 0) end
end

---@param foe Foe
---@param own Point
---@param facing number
---@return Wish wish to face a foe from just outside its reach
function tactics.against(foe, own, facing)
  return function(move, x, y)
    local across = foe.x - x
    local is_turned_away = (move.across ~= 0 and move.across or facing) * across < 0
    local apart = math.max(math.abs(foe.y - y) - foe.radius - UPRIGHT_SLACK, 0)
    local has_dropped = not foe.is_boss and y > math.max(own.y, foe.y) + LEVEL_SLACK
    local cost = math.abs(math.abs(across) - foe.radius - FIGHTING_GAP) + (is_turned_away and BACK_TURNED_COST or 0)
    return -cost - (foe.is_boss and apart or 0) - (has_dropped and OFF_LEVEL_COST or 0)
  end
end

return tactics
