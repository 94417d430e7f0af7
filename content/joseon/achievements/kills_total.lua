return achievement {
  name = { en = "A Hundred Ghosts, Many Times", ko = "백귀야행" },
  text = { en = "Slay 250,000 yokai in all.", ko = "요괴를 모두 250,000마리 처치한다." },
  icon = "awards/kills_total",
  order = 10,
  goal = 250000,
  of_totals = function(totals) return totals.kills end,
}
