return upgrade {
  name = { en = "The Kitchen Spirit", ko = "조왕신" },
  text = { en = "Not a grain goes to waste.", ko = "쌀 한 톨도 흘리지 않는다." },
  icon = "shrine/magnet",
  order = 7,
  costs = { 100, 180, 320, 550, 940 },
  bonus = { magnet = "+6%" },
}
