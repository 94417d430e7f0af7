return achievement {
  name = { en = "The Whole Recipe Book", ko = "조합법 완전 정복" },
  text = { en = "Discover eleven evolutions.", ko = "진화 열한 가지를 발견한다." },
  icon = "icons/award_chest",
  order = 16,
  goal = 11,
  of_totals = function(totals) return count_of(totals.recipes) end,
}
