local ink = require "ink"

local LEAD, FLIGHT = 36, 1

return enemy {
  name = { en = "Quill Imp", ko = "깃펜 도깨비" },
  sprite = "enemies/quill_imp",
  health = 16,
  speed = 40,
  radius = 5,
  touch_damage = 6,
  experience = 2,
  movement = "keep_distance",
  range = 64,
  shots = {
    splash = { radius = 11, fill = "#FF3D8BE6", damage = 9, delay = FLIGHT, lifetime = FLIGHT + 0.1 },
    pool = ink.pool,
  },

  -- It flicks ink at where the player is going, and skips aside.
  loop = function(imp)
    wait(2.5 + math.random() * 1.5)
    if not imp.visible then return end
    local place = run.player:ahead(run.player.angle, LEAD)
    imp:animate "attack"
    imp:zone { shot = "splash", x = place.x, y = place.y }
    wait(FLIGHT)
    run:sound "ink"
    imp:zone { shot = "pool", x = place.x, y = place.y }
    imp:dash { angle = imp:angle_to_player() + (math.random(2) == 1 and 90 or -90), distance = 32, seconds = 0.3 }
  end,
}
