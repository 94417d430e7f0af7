return stat {
  name = { en = "Dodge", ko = "회피" },
  order = 4,
  of = "player",
  format = "percent",
  default = 0,
  max = 0.9,
}
