return achievement {
  name = { en = "It Was Not a Dream", ko = "꿈이 아니었다" },
  text = {
    en = "See a night to its end, one way or another.",
    ko = "어떤 식으로든 밤 하나를 끝까지 겪는다.",
  },
  icon = "icons/award_moon",
  order = 1,
  of_totals = function(totals) return totals.runs end,
}
