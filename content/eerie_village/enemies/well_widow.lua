return enemy {
  name = "well_widow",
  sprite = "enemies/well_widow",
  health = 400,
  radius = 14,
  speed = 20,
  touch_damage = 7,
  experience = 0,
  rank = "elite",
}
