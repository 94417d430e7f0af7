return stat {
  name = { en = "Duration", ko = "지속 시간" },
  order = 18,
  of = "weapon",
  format = "seconds",
  default = 1,
}
