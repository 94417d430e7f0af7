local moves = require "enemy_moves"

local RADIUS = 11
local ARM, BLOW = 22, 19 -- how far ahead the mallet lands, and the radius of its blow

return enemy {
  name = { en = "Mallet Ogre", ko = "떡메 도깨비" },
  sprite = "enemies/mallet_ogre",
  health = 260,
  speed = 24,
  radius = RADIUS,
  touch_damage = 6,
  experience = 0,
  knockback_factor = 0,
  jump_height = 20,
  shots = { blow = { shape = "arc", arc = 180, radius = BLOW, fill = "#FF0044", damage = 11, lifetime = 0.15 } },

  -- He heaves the mallet back, brings it down ahead of him, and is slow to pull it out of the ground.
  loop = function(ogre)
    moves.close_in(ogre, ARM + BLOW + 6, 32)
    local side = moves.side_of_player(ogre)
    local x, y = ogre.x + side * ARM, ogre.y + RADIUS
    local warning = { shape = "arc", arc = 180, radius = BLOW, angle = -90, x = x, y = y }
    moves.wind_up(ogre, { tag = "attack", side = side, seconds = 0.85 }, warning)

    moves.thud { x = x, y = y }
    ogre:zone { shot = "blow", angle = -90, x = x, y = y }
    moves.hold(ogre, side, 0.85)
    wait(0.5)
  end,
}
