local tally = require "tally"

return achievement {
  name = { en = "Nobody Answered", ko = "대답하지 않았다" },
  text = { en = "Clear the bamboo forest.", ko = "대나무 숲을 클리어한다." },
  icon = "awards/bamboo_forest",
  order = 3,
  of_totals = function(totals) return tally.wins_at(totals, "bamboo_forest") end,
}
