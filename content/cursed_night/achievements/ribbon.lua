local tally = require "tally"

return achievement {
  name = { en = "For the Lady", ko = "언니 꺼" },
  text = { en = "Tie Pip's ribbon to the tower window.", ko = "탑 창문에 핍의 리본을 맨다." },
  icon = "icons/award_rose",
  order = 25,
  hidden = true,
  of_totals = function(totals) return tally.is_done(totals, "the_window") end,
}
