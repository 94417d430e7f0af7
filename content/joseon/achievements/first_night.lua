return achievement {
  name = { en = "Under the Red Moon", ko = "붉은 달 아래" },
  text = { en = "See a night to its end.", ko = "밤 하나를 끝까지 겪는다." },
  icon = "awards/first_night",
  order = 1,
  of_totals = function(totals) return totals.runs end,
}
