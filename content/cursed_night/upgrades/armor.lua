return upgrade {
  name = { en = "Memory of Grit", ko = "끈기의 기억" },
  text = {
    en = "Every hit hurts less than it did before.",
    ko = "같은 공격도 예전만큼 아프지 않습니다.",
  },
  icon = "icons/memory_armor",
  order = 6,
  costs = { 50, 100, 175, 275, 400 },
  bonus = { armor = 2 },
}
