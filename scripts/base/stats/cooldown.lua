return stat {
  name = { en = "Cooldown", ko = "쿨다운" },
  order = 14,
  of = "weapon",
  format = "seconds",
  default = 1,
  min = 0.05,
}
