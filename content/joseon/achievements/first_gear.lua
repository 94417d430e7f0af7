local feats = require "feats"

return achievement {
  name = { en = "Finders Keepers", ko = "주운 사람이 임자" },
  text = { en = "Find a piece of equipment.", ko = "장비를 얻는다." },
  icon = "awards/first_gear",
  order = 25,
  of_totals = function() return feats.count "gear" end,
}
