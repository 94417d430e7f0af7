return upgrade {
  name = { en = "Samsin, Who Gives Life", ko = "삼신할미" },
  text = {
    en = "She keeps an eye on those whom she delivered.",
    ko = "제 손으로 받은 아이는 끝까지 돌보신다.",
  },
  icon = "shrine/health",
  order = 1,
  costs = { 80, 110, 160, 220, 300, 410, 570, 780, 1070, 1440 },
  bonus = { max_health = 4 },
}
