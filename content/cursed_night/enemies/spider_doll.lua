return enemy {
  name = { en = "Spider Doll", ko = "거미 인형" },
  sprite = "enemies/spider_doll",
  health = 18,
  speed = 23,
  radius = 5,
  touch_damage = 8,
  experience = 1,
  movement = "swarm",
}
