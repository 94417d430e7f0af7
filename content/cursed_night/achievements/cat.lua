local tally = require "tally"

return achievement {
  name = { en = "Herding Cats", ko = "고양이 몰이" },
  text = { en = "Bring the baker's cat home.", ko = "빵집 고양이를 집에 데려다준다." },
  icon = "icons/award_cat",
  order = 20,
  of_totals = function(totals) return tally.is_done(totals, "since_tuesday") end,
}
