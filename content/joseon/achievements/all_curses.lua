local feats = require "feats"

return achievement {
  name = { en = "The Reaper's Favourite", ko = "저승사자의 단골" },
  text = { en = "Clear a night under all six curses.", ko = "여섯 저주를 모두 받은 채 클리어한다." },
  icon = "awards/all_curses",
  order = 32,
  of_totals = function() return feats.count "all_curses" end,
}
