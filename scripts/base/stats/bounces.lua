return stat {
  name = { en = "Bounces", ko = "반사 횟수" },
  order = 20,
  of = "weapon",
  format = "whole",
  default = 0,
}
