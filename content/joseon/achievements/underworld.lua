local tally = require "tally"

return achievement {
  name = { en = "There and Back", ko = "저승 구경" },
  text = { en = "Clear the underworld road.", ko = "저승길을 클리어한다." },
  icon = "awards/underworld",
  order = 5,
  of_totals = function(totals) return tally.wins_at(totals, "underworld") end,
}
