return achievement {
  name = { en = "Twelve Treasures", ko = "열두 신물" },
  text = { en = "Discover all twelve evolutions.", ko = "진화 열두 가지를 모두 발견한다." },
  icon = "awards/all_evolutions",
  order = 24,
  goal = 12,
  of_totals = function(totals) return count_of(totals.recipes) end,
}
