return enemy {
  name = { en = "Candle Ghost", ko = "양초 유령" },
  sprite = "enemies/candle_ghost",
  health = 14,
  speed = 36,
  radius = 5,
  touch_damage = 9,
  experience = 1,
  movement = "straight",
  ghost = true,
  light = 18,
}
