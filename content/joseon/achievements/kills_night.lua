return achievement {
  name = { en = "A Busy Night", ko = "바쁜 밤" },
  text = { en = "Slay 10,000 yokai in one night.", ko = "하룻밤에 요괴 10,000마리를 처치한다." },
  icon = "awards/kills_night",
  order = 9,
  goal = 10000,
  of_run = function(result) return result.kills end,
}
