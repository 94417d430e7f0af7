local tally = require "tally"

return achievement {
  name = { en = "Until Dawn", ko = "새벽까지" },
  text = { en = "Clear a night of 30 minutes.", ko = "30분 밤을 클리어한다." },
  icon = "awards/long_night",
  order = 7,
  of_totals = function(totals) return tally.long_nights(totals) end,
}
