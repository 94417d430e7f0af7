return stat {
  name = { en = "Knockback", ko = "밀쳐내기" },
  order = 21,
  of = "weapon",
  format = "number",
  default = 4,
  max = 1000,
}
