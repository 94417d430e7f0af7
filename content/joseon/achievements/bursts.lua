local feats = require "feats"

return achievement {
  name = { en = "Old Friends", ko = "오랜 벗" },
  text = { en = "Resonate 300 times.", ko = "공명을 300번 한다." },
  icon = "awards/bursts",
  order = 19,
  goal = 300,
  of_totals = function() return feats.count "bursts" end,
}
