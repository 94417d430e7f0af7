return enemy {
  name = { en = "Tooth Flower", ko = "이빨꽃" },
  sprite = "enemies/tooth_flower",
  health = 12,
  speed = 25,
  radius = 5.5,
  touch_damage = 8,
  experience = 1,
}
