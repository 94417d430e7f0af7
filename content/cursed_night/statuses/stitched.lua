return status {
  name = { en = "Stitched", ko = "꿰매임" },
  harm_factor = 1.15,
  tint = "#FFB6C1",
}
