local journey = require "journey"

return stage(journey.stage {
  number = 4,
  id = "ruined_house",
  name = { en = "The Ruined House", ko = "폐가와 지하 창고" },
  text = {
    en = "The kitchen fire is lit. The family is long gone.",
    ko = "식구들은 떠났는데 아궁이에는 불이 살아 있다.",
  },
  boss = "hearth_hag",
  next = "graveyard",
  seconds = { 60, 240 },
  health = 3.2,
  damage = 1.65,
  ambient = "#E0DCF0",
  afterwards = {
    en = "She has cooked the funeral meal every night since. The master of the house never came down to eat it.",
    ko = "그날부터 밤마다 제삿밥을 지었구나. 상주는 끝내 내려오지 않았고.",
  },
})
