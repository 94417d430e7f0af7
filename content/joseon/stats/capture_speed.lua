return stat {
  name = { en = "Capture speed", ko = "포획 속도" },
  order = 33,
  of = "player",
  format = "percent",
  default = 1,
  quiet = true,
}
