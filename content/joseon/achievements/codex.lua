local spirits = require "spirits"

return achievement {
  name = { en = "Book of Yokai", ko = "요괴 도감" },
  text = { en = "Capture a spirit of all fifteen kinds.", ko = "열다섯 종류의 혼을 모두 포획한다." },
  icon = "awards/codex",
  order = 17,
  goal = 15,
  of_totals = function() return count_of(spirits.codex()) end,
}
