return stat {
  name = { en = "Cost of a fall", ko = "낙하 피해" },
  order = 22,
  of = "player",
  default = 15,
  quiet = true,
}
