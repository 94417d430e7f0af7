return enemy {
  name = "grave_widow",
  sprite = "enemies/grave_widow",
  health = 400,
  radius = 14,
  speed = 20,
  touch_damage = 7,
  experience = 0,
  rank = "elite",
}
