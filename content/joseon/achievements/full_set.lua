local gear = require "gear"

return achievement {
  name = { en = "Head to Toe", ko = "머리부터 발끝까지" },
  text = { en = "Wear five legendary pieces.", ko = "전설 장비 다섯 개를 착용한다." },
  icon = "awards/full_set",
  order = 27,
  goal = 5,
  of_totals = function() return gear.count_worn(gear.LEGENDARY) end,
}
