return upgrade {
  name = { en = "Memory of Gathering", ko = "수집의 기억" },
  text = { en = "What was once yours comes back to you.", ko = "한때 내 것이었던 것들이 돌아옵니다." },
  icon = "icons/memory_magnet",
  order = 7,
  costs = { 20, 45, 75, 110, 150 },
  bonus = { magnet = "+5%" },
}
