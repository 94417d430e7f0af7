return stat {
  name = { en = "Enemy health", ko = "적 체력" },
  order = 20,
  of = "player",
  format = "percent",
  default = 1,
  min = 0.01,
  max = 100,
  quiet = true,
}
