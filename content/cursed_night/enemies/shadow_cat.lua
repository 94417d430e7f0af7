return enemy {
  name = { en = "Shadow Cat", ko = "그림자 고양이" },
  sprite = "enemies/shadow_cat",
  health = 7,
  speed = 42,
  radius = 5,
  touch_damage = 6,
  experience = 1,
}
