return stat {
  name = { en = "Pierce", ko = "관통" },
  order = 19,
  of = "weapon",
  format = "whole",
  default = 0,
}
