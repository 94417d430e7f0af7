local feats = require "feats"

return achievement {
  name = { en = "High Noon", ko = "극양" },
  text = { en = "Reach utter yang 25 times.", ko = "극양에 25번 이른다." },
  icon = "awards/yang",
  order = 12,
  goal = 25,
  of_totals = function() return feats.count "yang" end,
}
