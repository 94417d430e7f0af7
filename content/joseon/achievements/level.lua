return achievement {
  name = { en = "Enlightened", ko = "득도" },
  text = { en = "Reach level 80.", ko = "레벨 80에 이른다." },
  icon = "awards/level",
  order = 11,
  goal = 80,
  of_run = function(result) return result.level end,
}
