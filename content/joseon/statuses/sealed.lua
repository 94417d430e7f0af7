return status {
  name = { en = "Sealed", ko = "봉인" },
  speed = 0.6,
  sprite = "particles/seal",
}
