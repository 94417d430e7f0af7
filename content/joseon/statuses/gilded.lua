return status {
  name = { en = "Gilded", ko = "금덩이" },
  speed_factor = 0,
  tint = "#FEE761",
}
