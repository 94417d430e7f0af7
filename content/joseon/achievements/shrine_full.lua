return achievement {
  name = { en = "Every Spirit Fed", ko = "지성이면 감천" },
  text = { en = "Buy everything at the shrine.", ko = "사당의 모든 강화를 마친다." },
  icon = "awards/shrine_full",
  order = 30,
  goal = 57,
  of_totals = function(totals) return sum_of(totals.upgrades) end,
}
