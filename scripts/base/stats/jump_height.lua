return stat {
  name = { en = "Jump height", ko = "점프 높이" },
  order = 21,
  of = "player",
  default = 56,
  max = 1000,
  quiet = true,
}
