return status {
  name = { en = "Stilled", ko = "시간 정지" },
  speed_factor = 0,
  tint = "#A8D8FF",
  sprite = "particles/chill",
}
