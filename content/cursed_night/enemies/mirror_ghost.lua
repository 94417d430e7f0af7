return enemy {
  name = { en = "Mirror Ghost", ko = "거울 유령" },
  sprite = "enemies/mirror_ghost",
  tint = "#FFFFFFBF",
  health = 30,
  speed = 27,
  radius = 6,
  touch_damage = 11,
  experience = 2,
  ghost = true,
}
