return upgrade {
  name = { en = "Memory of Restraint", ko = "절제의 기억" },
  text = {
    en = "Not every gift is kind. Leave the cards untaken.",
    ko = "모든 선물이 달갑지는 않습니다. 카드를 건너뜁니다.",
  },
  icon = "icons/memory_skip",
  order = 10,
  costs = { 200, 700, 1600, 3000, 4500 },
  bonus = { skips = 1 },
}
