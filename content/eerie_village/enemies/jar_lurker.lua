return enemy {
  name = "jar_lurker",
  sprite = "enemies/jar_lurker",
  health = 40,
  radius = 8,
  speed = 30,
  touch_damage = 7,
  experience = 0,
}
