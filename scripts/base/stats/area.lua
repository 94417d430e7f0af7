return stat {
  name = { en = "Area", ko = "범위" },
  order = 15,
  of = "weapon",
  format = "percent",
  default = 1,
  min = 0.1,
  max = 20,
}
