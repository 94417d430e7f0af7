return status {
  name = { en = "Sealed", ko = "봉인" },
  speed_factor = 0.6,
  sprite = "particles/seal",
}
