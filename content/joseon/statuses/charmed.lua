return status {
  name = { en = "Bewitched", ko = "홀림" },
  speed = 0.7,
  damage_dealt = 0.75,
  sprite = "particles/charm",
}
