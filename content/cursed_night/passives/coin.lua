return passive {
  name = { en = "Lucky Coin", ko = "행운의 동전" },
  text = {
    en = "Heads on both sides, and both are smiling.",
    ko = "양쪽 다 앞면이고, 둘 다 웃고 있습니다.",
  },
  icon = "icons/coin",
  order = 8,
  bonus = { critical_chance = 0.05 },
}
