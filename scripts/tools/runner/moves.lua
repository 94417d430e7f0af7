-- The moves that a bot chooses among under gravity, and the controls that they stand for.

local tables = require "core.tables"

local moves = {}

local ALWAYS = 1000
local STRIDE = 6
local HIGH_JUMP, LOW_JUMP, HOP = 24, 11, 4 -- ticks for which the button is held
local ESCAPE_TICKS = 40
local FULL_TILT = 127

local LEAP_SHAPES = {
  { jump_until = HIGH_JUMP },
  { jump_until = HIGH_JUMP, steer_until = 30 },
  { jump_until = HIGH_JUMP, steer_until = 16 },
  { jump_until = HIGH_JUMP, steer_from = 12 },
  { jump_until = HIGH_JUMP, steer_from = 14, steer_until = 28 },
  { jump_until = LOW_JUMP },
  { jump_until = HOP },
}

---Unless told otherwise it steers throughout, and leaves the button up for a last tick, so that the next can press it.
---@param fields table
---@return Move
local function new_move(fields)
  local usual = { across = 0, steer_from = 0, steer_until = ALWAYS, jump_until = 0, down = 0 }
  return tables.merged(usual, { ticks = (fields.jump_until or 0) + 1 }, fields)
end

moves.STAND = new_move { ticks = STRIDE }
moves.WAIT = new_move { ticks = 3 * STRIDE }
moves.STRIDES = { new_move { across = 1, ticks = STRIDE }, new_move { across = -1, ticks = STRIDE } }

---A turn on the spot, and a step that stops over an edge.
moves.SMALL_STEPS = {
  new_move { across = 1, steer_until = 1, ticks = STRIDE },
  new_move { across = -1, steer_until = 1, ticks = STRIDE },
  new_move { across = 1, steer_until = STRIDE + 2, ticks = 2 * STRIDE },
  new_move { across = -1, steer_until = STRIDE + 2, ticks = 2 * STRIDE },
}

moves.LEAPS = {
  new_move { jump_until = HIGH_JUMP },
  new_move { jump_until = LOW_JUMP },
  new_move { jump_until = 2, down = 1, ticks = STRIDE }, -- down through a platform
}
for _, shape in ipairs(LEAP_SHAPES) do
  for across = 1, -1, -2 do
    table.insert(moves.LEAPS, new_move(tables.merged(shape, { across = across })))
  end
end

moves.ALL = tables.joined({ moves.STAND }, moves.STRIDES, moves.SMALL_STEPS, moves.LEAPS)

---What might follow a move, for long enough to see whether there is a way out.
moves.ESCAPES = {
  new_move { ticks = ESCAPE_TICKS },
  new_move { across = -1, ticks = ESCAPE_TICKS },
  new_move { across = 1, ticks = ESCAPE_TICKS },
  new_move { jump_until = HIGH_JUMP },
  new_move { across = 1, jump_until = HIGH_JUMP },
  new_move { across = -1, jump_until = HIGH_JUMP },
}

---@param move Move
---@return boolean
function moves.is_leap(move) return move.jump_until > 0 end

---@param move Move
---@param ticks integer that have been played
---@return Move
function moves.rest_of(move, ticks)
  return {
    across = move.across,
    steer_from = move.steer_from - ticks,
    steer_until = move.steer_until - ticks,
    jump_until = move.jump_until - ticks,
    ticks = move.ticks - ticks,
    down = move.down,
  }
end

---@param rest Move what is left of a jump
---@return Move[] moves the other ways in which it could end
function moves.swerves(rest)
  local swerves = {}
  for across = -1, 1 do
    table.insert(swerves, new_move { across = across, jump_until = rest.jump_until, ticks = rest.ticks })
    table.insert(swerves, new_move { across = across })
  end
  return swerves
end

---@param move Move
---@param tick integer from 0
---@return integer x
---@return integer y
---@return boolean is_jump_held
function moves.controls(move, tick)
  local steers = tick >= move.steer_from and tick < move.steer_until
  return steers and move.across * FULL_TILT or 0, move.down * FULL_TILT, tick < move.jump_until
end

return moves
