return upgrade {
  name = { en = "Memory of Wisdom", ko = "지혜의 기억" },
  text = {
    en = "A lesson comes quicker the second time.",
    ko = "두 번째로 배우는 것은 더 빨리 익힙니다.",
  },
  icon = "icons/memory_wisdom",
  order = 4,
  costs = { 15, 30, 50, 75, 105, 140, 180, 225, 275, 330 },
  bonus = { growth = "+5%" },
}
