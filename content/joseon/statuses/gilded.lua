return status {
  name = { en = "Gilded", ko = "금덩이" },
  speed = 0,
  tint = "#FEE761",
}
