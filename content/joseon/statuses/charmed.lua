return status {
  name = { en = "Bewitched", ko = "홀림" },
  speed_factor = 0.7,
  damage_factor = 0.75,
  sprite = "particles/charm",
}
