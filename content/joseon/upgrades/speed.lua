return upgrade {
  name = { en = "The Wind Grandmother", ko = "영등할미" },
  text = { en = "She blows from behind, for once.", ko = "웬일로 뒤에서 밀어 주신다." },
  icon = "shrine/speed",
  order = 3,
  costs = { 60, 90, 135, 200, 305 },
  bonus = { move_speed = "+2%" },
}
