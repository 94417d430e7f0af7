return status {
  name = { en = "Hushed", ko = "침묵" },
  speed_factor = 0,
  damage_factor = 0,
  tint = "#D0C8F0",
}
