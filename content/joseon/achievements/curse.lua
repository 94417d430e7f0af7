local feats = require "feats"

return achievement {
  name = { en = "A Bad Bargain", ko = "손해 보는 거래" },
  text = { en = "Clear a night under a curse.", ko = "저주를 받은 채 클리어한다." },
  icon = "awards/curse",
  order = 31,
  of_totals = function() return feats.count "cursed_wins" + feats.count "all_curses" end,
}
