local feats = require "feats"

return achievement {
  name = { en = "A Heavy Gourd", ko = "묵직한 호리병" },
  text = { en = "Capture 300 spirits.", ko = "혼을 300번 포획한다." },
  icon = "awards/captures",
  order = 16,
  goal = 300,
  of_totals = function() return feats.count "captures" end,
}
