return stat {
  name = { en = "Safety after a hit", ko = "피격 후 무적" },
  order = 23,
  of = "player",
  format = "seconds",
  default = 0.5,
  max = 60,
  quiet = true,
}
