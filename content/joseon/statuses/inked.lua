return status {
  name = { en = "Inked", ko = "먹물" },
  speed = 0.5,
  tint = "#8B9BB4",
}
