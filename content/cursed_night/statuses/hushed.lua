return status {
  name = { en = "Hushed", ko = "침묵" },
  speed = 0,
  damage_dealt = 0,
  tint = "#D0C8F0",
}
