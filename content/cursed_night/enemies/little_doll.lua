return enemy {
  name = { en = "Little Doll", ko = "작은 인형" },
  sprite = "enemies/little_doll",
  health = 12,
  speed = 46,
  radius = 4,
  touch_damage = 6,
  experience = 1,
}
