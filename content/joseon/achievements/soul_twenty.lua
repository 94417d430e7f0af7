local souls = require "souls"

return achievement {
  name = { en = "As in Life", ko = "생전 그대로" },
  text = { en = "Raise a soul to level 20.", ko = "영혼 하나를 20레벨로 키운다." },
  icon = "awards/soul_twenty",
  order = 21,
  of_totals = function() return souls.count_at(20) end,
}
