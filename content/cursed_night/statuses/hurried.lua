return status {
  name = { en = "Hurried", ko = "재촉" },
  speed_factor = 1.6,
  tint = "#FFE8A0",
  sprite = "particles/haste",
}
