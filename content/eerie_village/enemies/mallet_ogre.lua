return enemy {
  name = "mallet_ogre",
  sprite = "enemies/mallet_ogre",
  health = 50,
  radius = 11,
  speed = 18,
  touch_damage = 7,
  experience = 0,
}
