return upgrade {
  name = { en = "The Fortune-Teller's Sticks", ko = "산가지" },
  text = { en = "Shake them again. Nobody is looking.", ko = "다시 흔들어라. 보는 사람 없다." },
  icon = "shrine/reroll",
  order = 9,
  costs = { 290, 850, 2240 },
  bonus = { rerolls = 1 },
}
