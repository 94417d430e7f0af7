return stat {
  name = { en = "Enemy numbers", ko = "적 등장량" },
  order = 22,
  of = "player",
  format = "percent",
  default = 1,
  max = 100,
  quiet = true,
}
