return upgrade {
  name = { en = "Memory of Other Nights", ko = "다른 밤의 기억" },
  text = {
    en = "It went differently once. Deal the cards again.",
    ko = "다르게 흘러간 밤도 있었습니다. 카드를 다시 뽑습니다.",
  },
  icon = "icons/memory_reroll",
  order = 9,
  costs = { 300, 900, 2000, 3600, 5600 },
  bonus = { rerolls = 1 },
}
