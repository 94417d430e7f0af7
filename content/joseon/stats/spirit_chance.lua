return stat {
  name = { en = "Spirits", ko = "혼 출현" },
  order = 34,
  of = "player",
  format = "percent",
  default = 1,
  min = 0.1,
  quiet = true,
}
