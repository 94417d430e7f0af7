return status {
  name = { en = "Entranced", ko = "넋 나감" },
  speed = 0.7,
}
