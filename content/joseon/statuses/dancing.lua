return status {
  name = { en = "Dancing", ko = "신명" },
  speed_factor = 0.1,
  sprite = "particles/dance",
}
