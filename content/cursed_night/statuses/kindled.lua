return status {
  name = { en = "Kindled", ko = "격앙" },
  damage_factor = 1.5,
  tint = "#FFC090",
  sprite = "particles/burn",
}
