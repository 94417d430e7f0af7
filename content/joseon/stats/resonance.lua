return stat {
  name = { en = "Resonance", ko = "공명 충전" },
  order = 30,
  of = "player",
  format = "percent",
  default = 1,
  quiet = true,
}
