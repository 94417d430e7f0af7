return status {
  name = { en = "Stitched", ko = "꿰매임" },
  damage_taken = 1.15,
  tint = "#FFB6C1",
}
