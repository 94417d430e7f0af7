local feats = require "feats"

return achievement {
  name = { en = "Call on a Soul", ko = "영혼을 불러라" },
  text = { en = "Resonate.", ko = "공명한다." },
  icon = "awards/burst",
  order = 18,
  of_totals = function() return feats.count "bursts" end,
}
