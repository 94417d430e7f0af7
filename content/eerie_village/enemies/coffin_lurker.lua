return enemy {
  name = "coffin_lurker",
  sprite = "enemies/coffin_lurker",
  health = 400,
  radius = 14,
  speed = 20,
  touch_damage = 7,
  experience = 0,
  rank = "elite",
}
