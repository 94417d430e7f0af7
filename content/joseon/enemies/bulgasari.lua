local BRISTLE_RANGE, MENDING = 70, 0.15 -- pixels; the share of its health that it gets back

return enemy {
  name = { en = "Bulgasari", ko = "불가사리" },
  sprite = "enemies/bulgasari",
  health = 70,
  speed = 18,
  radius = 10,
  touch_damage = 14,
  experience = 6,
  knockback_factor = 0.1,
  shots = {
    needle = { sprite = "enemy_shots/iron_needle", rotates = true, radius = 2, speed = 55, damage = 8, lifetime = 1.5 },
  },

  -- While its needles glow nothing harms it. It mends on the iron that it has eaten, and then sheds them all round.
  loop = function(beast)
    beast:shield(false)
    wait(1)
    if beast:distance_to_player() > BRISTLE_RANGE then return end
    beast:shield(true)
    beast:wind_up { radius = 20, seconds = 1 }
    beast:shield(false)
    beast:heal(beast.max_health * MENDING)
    run:sound "enemy_shot"
    beast:ring { shot = "needle", count = 8 }
    wait(4)
  end,
}
