return stat {
  name = { en = "Experience", ko = "경험치 획득" },
  order = 7,
  of = "player",
  format = "percent",
  default = 1,
}
