return status {
  name = { en = "Scorched", ko = "화상" },
  pulse = 0.5,
  sprite = "particles/scorch",
}
