return stat {
  name = { en = "Time at an extreme", ko = "극음·극양 지속" },
  order = 32,
  of = "player",
  format = "percent",
  default = 1,
  quiet = true,
}
