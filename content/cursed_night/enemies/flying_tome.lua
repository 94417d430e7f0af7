-- They wheel round the player in a ring, which has to be broken to get out.
return enemy {
  name = { en = "Flying Tome", ko = "날아다니는 고서" },
  sprite = "enemies/flying_tome",
  health = 9,
  speed = 44,
  radius = 5.5,
  touch_damage = 7,
  experience = 1,
  movement = "orbit",
  range = 30,
  ghost = true,
}
