local journey = require "journey"

return stage(journey.stage {
  number = 5,
  id = "graveyard",
  name = { en = "Heart of the Graveyard", ko = "공동묘지 심부" },
  text = {
    en = "One grave is still open, and it is nearly dawn.",
    ko = "무덤 하나가 아직 열려 있다. 곧 동이 튼다.",
  },
  boss = "chief_mourner",
  seconds = { 60, 240 },
  health = 4.2,
  damage = 1.9,
  ambient = "#F0E8F0",
  afterwards = {
    en = "Set the bier down. I will say the rites for all of them, names or no names. Go and rest.",
    ko = "이제 상여를 내려놓으시오. 이름이 있든 없든 제는 내가 올리리다. 편히 쉬시오.",
  },
})
