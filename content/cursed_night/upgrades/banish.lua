return upgrade {
  name = { en = "Memory of Forgetting", ko = "망각의 기억" },
  text = {
    en = "Forget one card for the rest of the night.",
    ko = "카드 하나를 그 밤이 끝날 때까지 잊습니다.",
  },
  icon = "icons/memory_banish",
  order = 11,
  costs = { 400, 1200, 2500, 4200, 6400 },
  bonus = { banishes = 1 },
}
