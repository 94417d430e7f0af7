return upgrade {
  name = { en = "Samsin, Who Gives Life", ko = "삼신할미" },
  text = {
    en = "She keeps an eye on those whom she delivered.",
    ko = "제 손으로 받은 아이는 끝까지 돌보신다.",
  },
  icon = "shrine/health",
  order = 1,
  costs = { 100, 130, 190, 260, 360, 490, 680, 940, 1280, 1730 },
  bonus = { max_health = 4 },
}
