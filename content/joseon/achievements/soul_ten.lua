local souls = require "souls"

return achievement {
  name = { en = "Of One Mind", ko = "이심전심" },
  text = { en = "Raise a soul to level 10.", ko = "영혼 하나를 10레벨로 키운다." },
  icon = "awards/soul_ten",
  order = 20,
  of_totals = function() return souls.count_at(10) end,
}
