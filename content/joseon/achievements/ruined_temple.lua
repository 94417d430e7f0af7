local tally = require "tally"

return achievement {
  name = { en = "Admitted", ko = "산문을 열다" },
  text = { en = "Clear the ruined temple.", ko = "폐사찰을 클리어한다." },
  icon = "awards/ruined_temple",
  order = 4,
  of_totals = function(totals) return tally.wins_at(totals, "ruined_temple") end,
}
