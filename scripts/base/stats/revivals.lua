return stat {
  name = { en = "Revivals", ko = "부활" },
  order = 9,
  of = "player",
  format = "whole",
  default = 0,
}
