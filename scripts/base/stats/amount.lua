return stat {
  name = { en = "Amount", ko = "개수" },
  order = 16,
  of = "weapon",
  format = "whole",
  default = 1,
  max = 1000,
}
