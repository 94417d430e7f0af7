return enemy {
  name = "pebble_imp",
  sprite = "enemies/pebble_imp",
  health = 20,
  radius = 6,
  speed = 25,
  touch_damage = 7,
  experience = 0,
}
