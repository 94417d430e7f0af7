local tally = require "tally"

return achievement {
  name = { en = "Five Dawns", ko = "다섯 번의 새벽" },
  text = { en = "Clear every stage in 30 minutes.", ko = "모든 스테이지를 30분 밤으로 클리어한다." },
  icon = "awards/all_long",
  order = 8,
  goal = 5,
  of_totals = function(totals) return tally.long_nights(totals) end,
}
