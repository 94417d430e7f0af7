return enemy {
  name = "bone_rat",
  sprite = "enemies/bone_rat",
  health = 10,
  radius = 5,
  speed = 60,
  touch_damage = 7,
  experience = 0,
}
