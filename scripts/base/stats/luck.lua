return stat {
  name = { en = "Drop rate", ko = "드롭률" },
  order = 8,
  of = "player",
  format = "percent",
  default = 1,
}
