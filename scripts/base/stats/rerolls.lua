return stat {
  name = { en = "Rerolls", ko = "다시 뽑기" },
  order = 10,
  of = "player",
  format = "whole",
  default = 0,
}
