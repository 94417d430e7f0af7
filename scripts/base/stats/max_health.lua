return stat {
  name = { en = "Health", ko = "최대 체력" },
  order = 1,
  of = "player",
  format = "whole",
  default = 100,
  min = 1,
}
