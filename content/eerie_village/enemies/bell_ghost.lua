return enemy {
  name = "bell_ghost",
  sprite = "enemies/bell_ghost",
  health = 30,
  radius = 8,
  speed = 25,
  touch_damage = 7,
  experience = 0,
  ghost = true,
}
