return enemy {
  name = { en = "Twisted Bread", ko = "뒤틀린 빵" },
  sprite = "enemies/twisted_bread",
  health = 26,
  speed = 30,
  radius = 6,
  touch_damage = 10,
  experience = 2,
  knockback_factor = 0.6,
  movement = "dash",
  range = 70,
  dash = { wind_up = 0.6, speed = 125, seconds = 0.7, rest = 2.2 },
}
