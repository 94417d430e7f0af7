return status {
  name = { en = "Windswept", ko = "맞바람" },
  speed = 0.75,
}
