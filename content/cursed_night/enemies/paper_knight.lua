local LANCE, WARNING = 46, 0.8

return enemy {
  name = { en = "Paper Knight", ko = "종이 기사" },
  sprite = "enemies/paper_knight",
  health = 40,
  speed = 27,
  radius = 6,
  touch_damage = 9,
  experience = 3,
  knockback_factor = 0.2,

  -- Nothing gets past its shield while it levels its lance. After the lunge it stands open.
  loop = function(knight)
    knight:shield(false)
    wait(0.4)
    if knight:distance_to_player() > LANCE then return end
    local angle = knight:angle_to_player()
    knight:shield(true)
    run:start(function() knight:telegraph { shape = "line", angle = angle, length = LANCE, seconds = WARNING } end)
    knight:chase { speed = 0, seconds = WARNING }
    knight:dash { angle = angle, distance = LANCE, seconds = 0.25 }
    knight:shield(false)
    knight:chase { speed = 0, seconds = 1.2 }
    wait(1)
  end,
}
