-- What both widows do: lash with their hair, and make things rise from the ground.

local moves = require "enemy_moves"

local REACH, THICKNESS = 76, 4
local ROOT = 12 -- from her middle to where the lash starts
local RECOIL = 0.4
local RISE_WARNING = 0.75

local widow_moves = { REACH = ROOT + REACH }

---@param sprite string
---@param damage number
---@return ShotSpec
function widow_moves.lash_shot(sprite, damage)
  return {
    sprite = sprite,
    shape = "line",
    length = REACH,
    radius = THICKNESS,
    damage = damage,
    lifetime = 0.25,
    rotates = true,
  }
end

---Rears, and strikes level with her shot `lash`.
---@param widow Enemy
---@param y number
---@param seconds number of warning
function widow_moves.lash(widow, y, seconds)
  local side = moves.side_of_player(widow)
  local x, angle = widow.x + side * ROOT, moves.angle_of(side)
  local warning = { shape = "line", x = x, y = y, angle = angle, length = REACH, radius = THICKNESS }
  moves.wind_up(widow, { tag = "attack", side = side, seconds = seconds }, warning)

  run:sound "lash"
  widow:zone { shot = "lash", x = x, y = y, angle = angle }
  moves.hold(widow, side, RECOIL)
end

---Marks the ground under a place, and then sends up her shot `rising`. It does not wait, and a pit is left alone.
---@param widow Enemy
---@param place Point
---@param look { height: number, sound: string } the height is its picture's
function widow_moves.raise(widow, place, look)
  local ground = moves.ground(place)
  if not ground then return end
  run:start(function()
    local column =
      { shape = "line", x = ground.x, y = ground.y - 5, angle = -90, length = look.height - 10, radius = 5 }
    widow:warn(merged(column, { seconds = RISE_WARNING }))
    wait(RISE_WARNING)

    run:sound(look.sound)
    widow:zone {
      shot = "rising",
      shape = "line",
      x = column.x,
      y = column.y,
      angle = column.angle,
      length = column.length,
      radius = column.radius,
    }
  end)
end

return widow_moves
