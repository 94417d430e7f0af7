local feats = require "feats"

return achievement {
  name = { en = "Still Water", ko = "극음" },
  text = { en = "Reach utter yin 25 times.", ko = "극음에 25번 이른다." },
  icon = "awards/yin",
  order = 13,
  goal = 25,
  of_totals = function() return feats.count "yin" end,
}
