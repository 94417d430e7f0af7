local tally = require "tally"

return achievement {
  name = { en = "Special Delivery", ko = "특급 배달" },
  text = { en = "Empty Tuck's bag.", ko = "턱의 가방을 비워 준다." },
  icon = "icons/award_boots",
  order = 21,
  of_totals = function(totals) return tally.is_done(totals, "last_post") end,
}
