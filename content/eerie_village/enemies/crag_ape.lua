return enemy {
  name = "crag_ape",
  sprite = "enemies/crag_ape",
  health = 50,
  radius = 10,
  speed = 20,
  touch_damage = 7,
  experience = 0,
}
