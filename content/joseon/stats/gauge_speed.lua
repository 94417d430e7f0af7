return stat {
  name = { en = "Yin-yang swing", ko = "음양 변화" },
  order = 31,
  of = "player",
  format = "percent",
  default = 1,
  quiet = true,
}
