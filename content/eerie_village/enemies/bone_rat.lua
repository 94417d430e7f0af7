local moves = require "enemy_moves"

return enemy {
  name = { en = "Bone Rat", ko = "뼈쥐" },
  sprite = "enemies/bone_rat",
  health = 16,
  speed = 56,
  radius = 5,
  touch_damage = 5,
  experience = 0,
  jump_height = 20,

  -- It rears, darts along the ground and far past the player, and has to turn round. One jump clears a pack.
  loop = function(rat)
    moves.close_in(rat, 56, 20)
    local side = moves.side_of_player(rat)
    moves.wind_up(rat, { tag = "attack", side = side, seconds = 0.35 })
    rat:dash { angle = moves.angle_of(side), distance = 104, seconds = 0.75 }
    moves.hold(rat, side, 0.4 + math.random() * 0.3)
  end,
}
