return stat {
  name = { en = "Banishes", ko = "지우기" },
  order = 12,
  of = "player",
  format = "whole",
  default = 0,
}
