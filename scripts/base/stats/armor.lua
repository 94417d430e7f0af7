return stat {
  name = { en = "Armour", ko = "방어력" },
  order = 3,
  of = "player",
  format = "number",
  default = 0,
}
