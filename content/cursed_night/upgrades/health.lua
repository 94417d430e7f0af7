return upgrade {
  name = { en = "Memory of Vigour", ko = "체력의 기억" },
  text = {
    en = "Your body remembers every wound that it outlived.",
    ko = "몸은 견뎌 낸 상처를 모두 기억합니다.",
  },
  icon = "icons/memory_health",
  order = 1,
  costs = { 10, 20, 35, 55, 80, 110, 145, 185, 230, 280 },
  bonus = { max_health = 5 },
}
