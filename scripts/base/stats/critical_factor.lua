return stat {
  name = { en = "Critical damage", ko = "치명타 피해" },
  order = 23,
  of = "weapon",
  format = "percent",
  default = 2,
  min = 1,
  max = 1000,
}
