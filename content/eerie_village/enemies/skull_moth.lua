return enemy {
  name = "skull_moth",
  sprite = "enemies/skull_moth",
  health = 10,
  radius = 5,
  speed = 40,
  touch_damage = 7,
  experience = 0,
  ghost = true,
}
