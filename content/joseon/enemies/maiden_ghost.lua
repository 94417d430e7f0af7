local REACH, SPREAD = 48, 60

return enemy {
  name = { en = "Maiden Ghost", ko = "처녀귀신" },
  sprite = "enemies/maiden_ghost",
  health = 24,
  speed = 29,
  radius = 5,
  touch_damage = 8,
  experience = 3,
  ghost = true,
  shots = { wail = { shape = "arc", arc = SPREAD, radius = REACH, fill = "#FF0044", damage = 10, lifetime = 0.2 } },

  -- She sobs into her sleeve, and then wails.
  loop = function(maiden)
    wait(0.5)
    if maiden:distance_to_player() > REACH * 0.85 then return end
    local x, y, angle = maiden.x, maiden.y, maiden:angle_to_player()
    maiden:wind_up { shape = "arc", arc = SPREAD, radius = REACH, angle = angle, seconds = 0.8 }
    maiden:zone { shot = "wail", x = x, y = y, angle = angle }
    maiden:chase { speed = 0, seconds = 0.3 }
    wait(3)
  end,
}
