return character {
  name = { en = "Yeon", ko = "연" },
  order = 1,
  sprite = "characters/rosie",
  weapon = "talisman",
  stats = { max_health = 110, move_speed = 62 },
}
