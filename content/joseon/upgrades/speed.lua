return upgrade {
  name = { en = "The Wind Grandmother", ko = "영등할미" },
  text = { en = "She blows from behind, for once.", ko = "웬일로 뒤에서 밀어 주신다." },
  icon = "shrine/speed",
  order = 3,
  costs = { 140, 260, 480, 820, 1430 },
  bonus = { move_speed = "+2%" },
}
