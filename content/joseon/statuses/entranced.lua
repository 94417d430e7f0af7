return status {
  name = { en = "Entranced", ko = "넋 나감" },
  speed_factor = 0.7,
}
