return enemy {
  name = "stone_warden",
  sprite = "enemies/stone_warden",
  health = 400,
  radius = 15,
  speed = 16,
  touch_damage = 7,
  experience = 0,
  rank = "elite",
}
