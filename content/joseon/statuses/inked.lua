return status {
  name = { en = "Inked", ko = "먹물" },
  speed_factor = 0.5,
  tint = "#C0CBDC",
}
