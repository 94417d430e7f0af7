-- What bosses bring out of the arena itself: spikes from below, things from above, and floods. Each is one of the
-- boss's own `shots`, by name, and is marked before it hurts.

local moves = require "arena_moves"

local hazards = {}

local SPIKE_RADIUS, SPIKE_LENGTH = 5, 26 -- its picture is 20 by 40
local SPIKE_WARNING, SPIKE_SECONDS = 0.85, 0.45
local FALL_WARNING = 0.8
local FLOOD_PIECE = 20
local FLOOD_WARNING = 2.4 -- long enough to reach a platform from anywhere

---Raises a spike from a floor or a platform. It does not wait.
---@param boss Enemy
---@param shot string
---@param foot Point
---@param warning? number seconds
function hazards.spike(boss, shot, foot, warning)
  warning = warning or SPIKE_WARNING
  boss:zone {
    shot = shot,
    shape = "line",
    x = foot.x,
    y = foot.y - 20 + SPIKE_LENGTH / 2,
    angle = -90,
    length = SPIKE_LENGTH,
    radius = SPIKE_RADIUS,
    fill = moves.DANGER,
    delay = warning,
    lifetime = warning + SPIKE_SECONDS,
  }
  run:start(function()
    wait(warning)
    run:sound("club", 4)
  end)
end

---Spikes under the player's feet, one after another: keep moving.
---@param boss Enemy
---@param shot string
---@param count integer
function hazards.pursue(boss, shot, count)
  for _ = 1, count do
    hazards.spike(boss, shot, { x = run.player.x, y = moves.player_ground() })
    moves.wind_up(boss, 0.45)
    wait(0.3)
  end
  wait(0.6)
end

---Spikes all along the floor, with room to stand between them. It does not wait.
---@param boss Enemy
---@param shot string
---@param row { first: number, gap: number, warning: number } `first` is from the arena's left
function hazards.row(boss, shot, row)
  local arena = moves.arena()
  for x = arena.left + row.first, arena.right, row.gap do
    hazards.spike(boss, shot, { x = x, y = arena.floor }, row.warning)
  end
end

---Marks a column, and drops a shot down it, through the platforms. It does not wait.
---@param boss Enemy
---@param shot string
---@param x number
---@param warning? number seconds
function hazards.drop(boss, shot, x, warning)
  local arena = moves.arena()
  local column = { shape = "line", x = x, y = arena.top, angle = 90, length = arena.floor - arena.top - 5, radius = 5 }
  moves.mark(boss, column, warning or FALL_WARNING)
  run:start(function()
    wait(warning or FALL_WARNING)
    boss:shoot { shot = shot, x = x, y = arena.top + 1, angle = 90, walls = "stop" }
  end)
end

---Covers the floor for a time: take to the platforms. It returns as the flood rises.
---@param boss Enemy
---@param shot string
---@param seconds number
function hazards.flood(boss, shot, seconds)
  local arena = moves.arena()
  local y = arena.floor - 9
  moves.mark(boss, { shape = "line", x = arena.left, y = y, angle = 0, length = 320, radius = 9 }, FLOOD_WARNING)
  for x = arena.left + FLOOD_PIECE / 2, arena.right, FLOOD_PIECE do
    boss:zone { shot = shot, x = x, y = y, radius = 8, delay = FLOOD_WARNING, lifetime = FLOOD_WARNING + seconds }
  end

  moves.pose(boss, "rush", FLOOD_WARNING - 1)
  wait(FLOOD_WARNING - 1)
  moves.wind_up(boss, 1)
  run:sound "flood"
  run:shake(2)
end

return hazards
