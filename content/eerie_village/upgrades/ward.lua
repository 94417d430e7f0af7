return upgrade {
  name = { en = "Ward", ko = "호신부" },
  text = {
    en = "Sewn into the collar, where ghosts grab first.",
    ko = "귀신이 먼저 붙잡는 옷깃에 꿰매 둔다.",
  },
  icon = "icons/ward",
  order = 5,
  costs = { 90, 240, 480 },
  bonus = { armor = 1 },
}
