local tally = require "tally"

return achievement {
  name = { en = "Curfew Lifted", ko = "파루의 종" },
  text = { en = "Clear the streets of Hanyang.", ko = "한양 거리를 클리어한다." },
  icon = "awards/hanyang",
  order = 2,
  of_totals = function(totals) return tally.wins_at(totals, "hanyang") end,
}
