return status {
  name = { en = "Poisoned", ko = "중독" },
  pulse = 0.5,
  speed_factor = 0.85,
  tint = "#B8FFA8",
  sprite = "particles/poison",
}
