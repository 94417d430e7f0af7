return stat {
  name = { en = "Enemy damage", ko = "적 공격력" },
  order = 21,
  of = "player",
  format = "percent",
  default = 1,
  max = 100,
  quiet = true,
}
