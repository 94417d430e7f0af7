return stat {
  name = { en = "Magnet", ko = "흡수 범위" },
  order = 6,
  of = "player",
  format = "number",
  default = 32,
  max = 10000,
}
