-- Quick and frail. Foxes draw together as they run, and arrive as a pack.
return enemy {
  name = { en = "Fox Spirit", ko = "여우 요괴" },
  sprite = "enemies/fox",
  health = 8,
  speed = 40,
  radius = 5,
  touch_damage = 6,
  experience = 1,
  movement = "swarm",
}
