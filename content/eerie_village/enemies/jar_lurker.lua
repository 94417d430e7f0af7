local moves = require "enemy_moves"

local RADIUS, REACH = 9, 72

return enemy {
  name = { en = "Jar Lurker", ko = "독 귀신" },
  sprite = "enemies/jar_lurker",
  health = 270,
  speed = 34,
  radius = RADIUS,
  touch_damage = 8,
  experience = 0,
  knockback_factor = 0,
  jump_height = 36,

  -- A jar like any other, until its lid rattles. Then it gapes and pounces, high enough to be run under.
  loop = function(jar)
    moves.lie_in_wait(jar, 56, 0.65)
    moves.close_in(jar, REACH, 48)
    local side, across = moves.side_of_player(jar), moves.way_to_leap(jar, REACH)
    local landing = { x = jar.x + across, y = jar.y, radius = RADIUS }
    jar:warn(merged(landing, { seconds = 1.15 }))
    moves.wind_up(jar, { tag = "attack", side = side, seconds = 0.55 })

    moves.leap(jar, side, { height = 40, across = across })
    moves.raise_dust { x = jar.x, y = jar.y + RADIUS }
    moves.hold(jar, side, 0.8)
    wait(0.5)
  end,
}
