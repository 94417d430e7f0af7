return stat {
  name = { en = "Healing", ko = "회복량" },
  order = 23,
  of = "player",
  format = "percent",
  default = 1,
  quiet = true,
}
