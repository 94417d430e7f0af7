return upgrade {
  name = { en = "Memory of Rising", ko = "부활의 기억" },
  text = { en = "Once a night, you refuse to stay dead.", ko = "하룻밤에 한 번, 죽음을 거절합니다." },
  icon = "icons/memory_revival",
  order = 8,
  costs = { 500 },
  bonus = { revivals = 1 },
}
