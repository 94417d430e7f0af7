return stat {
  name = { en = "Regeneration", ko = "초당 회복" },
  order = 2,
  of = "player",
  format = "number",
  default = 0,
}
