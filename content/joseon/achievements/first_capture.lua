local feats = require "feats"

return achievement {
  name = { en = "Rest Now", ko = "이제 쉬어라" },
  text = { en = "Capture a spirit.", ko = "혼을 포획한다." },
  icon = "awards/first_capture",
  order = 15,
  of_totals = function() return feats.count "captures" end,
}
