return stat {
  name = { en = "Skips", ko = "건너뛰기" },
  order = 11,
  of = "player",
  format = "whole",
  default = 0,
}
