local tally = require "tally"

return achievement {
  name = { en = "The Moon Sets", ko = "달이 지다" },
  text = { en = "Clear Gyeongbokgung.", ko = "경복궁을 클리어한다." },
  icon = "awards/gyeongbokgung",
  order = 6,
  of_totals = function(totals) return tally.wins_at(totals, "gyeongbokgung") end,
}
