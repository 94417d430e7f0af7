local moves = require "enemy_moves"

local REACH = 52

return enemy {
  name = { en = "Imp", ko = "잡귀" },
  sprite = "enemies/imp",
  health = 12,
  speed = 48,
  radius = 6,
  touch_damage = 6,
  experience = 0,
  jump_height = 36,

  -- It runs up, crouches, and hops onto the place where the player stood.
  loop = function(imp)
    moves.close_in(imp, REACH, 40)
    local side, across = moves.side_of_player(imp), moves.way_to_leap(imp, REACH)
    moves.wind_up(imp, { tag = "attack", side = side, seconds = 0.4 })
    moves.leap(imp, side, { height = 26, across = across })
    moves.hold(imp, side, 0.25)
    wait(0.4 + math.random() * 0.8)
  end,
}
