return enemy {
  name = "bone_boar",
  sprite = "enemies/bone_boar",
  health = 400,
  radius = 13,
  speed = 30,
  touch_damage = 7,
  experience = 0,
  rank = "elite",
}
