return status {
  name = { en = "Windswept", ko = "맞바람" },
  speed_factor = 0.75,
}
