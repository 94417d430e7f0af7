local CHARGE = 100

return enemy {
  name = { en = "Ox-headed Guard", ko = "우두나찰" },
  sprite = "enemies/ox_guard",
  health = 50,
  speed = 23,
  radius = 8,
  touch_damage = 14,
  experience = 4,
  knockback_factor = 0.2,

  -- He paws the ground, charges far past the player, and stands winded.
  loop = function(ox)
    wait(0.5)
    if ox:distance_to_player() > CHARGE * 0.7 then return end
    local angle = ox:angle_to_player()
    ox:wind_up { shape = "line", length = CHARGE, angle = angle, seconds = 0.9 }
    run:sound "dash"
    ox:dash { angle = angle, distance = CHARGE, seconds = 0.5 }
    ox:chase { speed = 0, seconds = 1.2 }
    wait(2)
  end,
}
