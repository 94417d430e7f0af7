return stat {
  name = { en = "Damage", ko = "공격력" },
  order = 13,
  of = "weapon",
  format = "number",
  default = 10,
}
