local moves = require "enemy_moves"

local FLIGHT = 1 -- seconds

return enemy {
  name = { en = "Pebble Imp", ko = "돌팔매 잡귀" },
  sprite = "enemies/pebble_imp",
  health = 10,
  speed = 30,
  radius = 7,
  touch_damage = 4,
  experience = 0,
  movement = "keep_distance",
  range = 84,
  shots = { pebble = { sprite = "enemy_shots/pebble", radius = 3, damage = 6, spin = 360 } },

  -- It hangs back, and lobs a stone that hits only a player who stays put.
  loop = function(imp)
    moves.close_in(imp, 130, 80)
    local side = moves.side_of_player(imp)
    moves.wind_up(imp, { tag = "attack", side = side, seconds = 0.6 })
    run:sound "throw"
    moves.lob(imp, "pebble", run.player, FLIGHT)
    moves.hold(imp, side, 0.3)
    wait(1.2 + math.random())
  end,
}
