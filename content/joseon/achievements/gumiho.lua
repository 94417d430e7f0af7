return achievement {
  name = { en = "The Thousandth Year", ko = "천 년째 밤" },
  text = { en = "Clear a night as Gumiho.", ko = "구미호로 클리어한다." },
  icon = "awards/gumiho",
  order = 39,
  of_totals = function(totals) return totals.characters_won["joseon:gumiho"] end,
}
