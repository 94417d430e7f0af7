return enemy {
  name = "imp",
  sprite = "enemies/imp",
  health = 20,
  radius = 6,
  speed = 55,
  touch_damage = 7,
  experience = 0,
}
