return upgrade {
  name = { en = "The Gate Spirit", ko = "문신" },
  text = {
    en = "Nothing gets past without being asked its business.",
    ko = "용건을 밝히지 않고는 아무것도 들이지 않는다.",
  },
  icon = "shrine/armor",
  order = 6,
  costs = { 600, 1780, 4680 },
  bonus = { armor = 1 },
}
