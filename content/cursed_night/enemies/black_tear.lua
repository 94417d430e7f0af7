-- It comes in hops, however far off it is, and each is aimed before it leaves the ground.
return enemy {
  name = { en = "Black Tear", ko = "검은 눈물" },
  sprite = "enemies/black_tear",
  health = 10,
  speed = 26,
  radius = 4.5,
  touch_damage = 7,
  experience = 1,
  movement = "dash",
  range = 1000,
  dash = { wind_up = 0.35, speed = 72, seconds = 0.3, rest = 0.25 },
}
