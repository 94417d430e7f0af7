return status {
  name = { en = "Inked", ko = "먹물" },
  speed = 0.5,
  tint = "#C0CBDC",
}
