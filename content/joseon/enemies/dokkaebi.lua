local ARM, SMASH = 18, 15 -- how far off the club lands, and the radius of the blow

return enemy {
  name = { en = "Dokkaebi", ko = "도깨비" },
  sprite = "enemies/dokkaebi",
  health = 36,
  speed = 27,
  radius = 6,
  touch_damage = 9,
  experience = 3,
  knockback_factor = 0.4,
  shots = { smash = { radius = SMASH, fill = "#FF0044", damage = 14, lifetime = 0.15 } },

  loop = function(dokkaebi)
    wait(0.4)
    if dokkaebi:distance_to_player() > ARM + SMASH then return end
    local place = dokkaebi:ahead(dokkaebi:angle_to_player(), ARM)
    dokkaebi:wind_up { x = place.x, y = place.y, radius = SMASH, seconds = 0.8 }
    run:sound "slam"
    dokkaebi:zone { shot = "smash", x = place.x, y = place.y }
    run:burst(place, { sprite = "particles/spark", count = 6, speed = 70 })
    dokkaebi:chase { speed = 0, seconds = 0.5 }
    wait(1.5)
  end,
}
