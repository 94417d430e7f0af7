return status {
  name = { en = "Shocked", ko = "감전" },
  speed_factor = 0.3,
  tint = "#2CE8F5",
}
