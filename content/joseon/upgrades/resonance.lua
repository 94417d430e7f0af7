return upgrade {
  name = { en = "The Ancestors", ko = "조상신" },
  text = { en = "They put in a word with the heroes.", ko = "영웅들께 말씀을 잘 넣어 주신다." },
  icon = "shrine/resonance",
  order = 8,
  costs = { 170, 310, 560, 960, 1660 },
  bonus = { resonance = "+4%" },
}
