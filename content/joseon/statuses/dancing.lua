return status {
  name = { en = "Dancing", ko = "신명" },
  speed = 0.1,
  sprite = "particles/dance",
}
