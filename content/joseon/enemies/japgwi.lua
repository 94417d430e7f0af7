return enemy {
  name = { en = "Japgwi", ko = "잡귀" },
  sprite = "enemies/candle_ghost",
  health = 11,
  speed = 26,
  radius = 5,
  touch_damage = 7,
  experience = 1,
}
