-- The moves that a bot chooses among under gravity, and the controls that they stand for.

local tables = require "core.tables"

local moves = {}

local ALWAYS = 1000
local STRIDE = 6
local FULL_TILT = 127

---How long jump is held, and the ticks from and until which a direction is.
local LEAP_SHAPES = {
  { 24, 0, ALWAYS },
  { 24, 0, 30 },
  { 24, 0, 16 },
  { 24, 12, ALWAYS },
  { 24, 14, 28 },
  { 11, 0, ALWAYS },
  { 4, 0, ALWAYS },
}

---@type Move
moves.STAND = { 0, 0, 0, 0, STRIDE, 0 }
---@type Move
moves.WAIT = { 0, 0, 0, 0, 3 * STRIDE, 0 }
---@type Move[] to the right, then to the left
moves.STRIDES = { { 1, 0, ALWAYS, 0, STRIDE, 0 }, { -1, 0, ALWAYS, 0, STRIDE, 0 } }
---@type Move[] a turn on the spot, and a step that stops over an edge
moves.SMALL_STEPS = {
  { 1, 0, 1, 0, STRIDE, 0 },
  { -1, 0, 1, 0, STRIDE, 0 },
  { 1, 0, STRIDE + 2, 0, 2 * STRIDE, 0 },
  { -1, 0, STRIDE + 2, 0, 2 * STRIDE, 0 },
}
---@type Move[] each leaves the button up at its end, so that the next can press it
moves.LEAPS = { { 0, 0, 0, 24, 25, 0 }, { 0, 0, 0, 11, 12, 0 }, { 0, 0, 0, 2, STRIDE, 1 } }
for _, shape in ipairs(LEAP_SHAPES) do
  for across = 1, -1, -2 do
    table.insert(moves.LEAPS, { across, shape[2], shape[3], shape[1], shape[1] + 1, 0 })
  end
end

moves.ALL = tables.joined({ moves.STAND }, moves.STRIDES, moves.SMALL_STEPS, moves.LEAPS)

---@type Move[] what might follow a move, for long enough to see whether there is a way out
moves.ESCAPES = {
  { 0, 0, 0, 0, 40, 0 },
  { -1, 0, ALWAYS, 0, 40, 0 },
  { 1, 0, ALWAYS, 0, 40, 0 },
  { 0, 0, 0, 24, 25, 0 },
  { 1, 0, ALWAYS, 24, 25, 0 },
  { -1, 0, ALWAYS, 24, 25, 0 },
}

---@param move Move
---@return boolean
function moves.is_leap(move) return move[4] > 0 end

---@param move Move
---@param ticks integer that have been played
---@return Move
function moves.rest_of(move, ticks)
  return { move[1], move[2] - ticks, move[3] - ticks, move[4] - ticks, move[5] - ticks, move[6] }
end

---@param rest Move what is left of a jump
---@return Move[] moves the other ways in which it could end
function moves.swerves(rest)
  local swerves = {}
  for across = -1, 1 do
    table.insert(swerves, { across, 0, ALWAYS, rest[4], rest[5], 0 })
    table.insert(swerves, { across, 0, ALWAYS, 0, 1, 0 })
  end
  return swerves
end

---@param move Move
---@param tick integer from 0
---@return integer x
---@return integer y
---@return boolean is_jump_held
function moves.controls(move, tick)
  local steers = tick >= move[2] and tick < move[3]
  return steers and move[1] * FULL_TILT or 0, move[6] * FULL_TILT, tick < move[4]
end

return moves
