return stat {
  name = { en = "Speed", ko = "속도" },
  order = 17,
  of = "weapon",
  format = "number",
  default = 120,
  max = 10000,
}
