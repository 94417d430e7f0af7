return achievement {
  name = { en = "Halfway to Morning", ko = "아침까지 절반" },
  text = { en = "Last ten minutes.", ko = "10분을 버틴다." },
  icon = "icons/award_hourglass",
  order = 2,
  of_totals = function(totals) return totals.best_seconds >= 10 * 60 end,
}
