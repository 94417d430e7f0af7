return stat {
  name = { en = "Critical chance", ko = "치명타 확률" },
  order = 22,
  of = "weapon",
  format = "percent",
  default = 0.05,
  max = 1,
}
