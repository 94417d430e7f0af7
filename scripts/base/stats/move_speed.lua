return stat {
  name = { en = "Move speed", ko = "이동 속도" },
  order = 5,
  of = "player",
  format = "number",
  default = 60,
  max = 1000,
}
