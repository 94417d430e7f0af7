local REACH = 28

return enemy {
  name = { en = "Root Hand", ko = "뿌리 손" },
  sprite = "enemies/root_hand",
  health = 34,
  radius = 5.5,
  touch_damage = 8,
  experience = 3,
  movement = "still",
  knockback_factor = 0,
  shots = { grasp = { radius = REACH, fill = "#FF3D8B", damage = 14, lifetime = 0.15 } },

  loop = function(hand)
    wait(0.5)
    if hand:distance_to_player() > REACH * 1.6 then return end
    hand:telegraph { radius = REACH, seconds = 0.9 }
    hand:animate "attack"
    hand:zone { shot = "grasp" }
    run:burst(hand, { sprite = "particles/dust", count = 8, speed = 90 })
    wait(1.2)
  end,
}
