local souls = require "souls"

return achievement {
  name = { en = "Four Heroes", ko = "네 영웅" },
  text = { en = "Raise every soul to level 20.", ko = "모든 영혼을 20레벨로 키운다." },
  icon = "awards/all_souls",
  order = 22,
  goal = 4,
  of_totals = function() return souls.count_at(20) end,
}
