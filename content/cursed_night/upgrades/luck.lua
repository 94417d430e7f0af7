return upgrade {
  name = { en = "Memory of Luck", ko = "행운의 기억" },
  text = {
    en = "You remember where things were left lying.",
    ko = "무엇이 어디에 떨어져 있었는지 떠오릅니다.",
  },
  icon = "icons/memory_luck",
  order = 5,
  costs = { 15, 30, 50, 75, 105, 140, 180, 225, 275, 330 },
  bonus = { luck = "+3%" },
}
