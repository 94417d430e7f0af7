local journey = require "journey"

return stage(journey.stage {
  number = 1,
  id = "village_edge",
  name = { en = "Village Edge at Dusk", ko = "황혼 고을 어귀" },
  text = {
    en = "The paddies are empty, and the totem has left its post.",
    ko = "논은 비었고, 장승은 제자리를 떠났다.",
  },
  boss = "jangseung",
  next = "mountain_temple",
  seconds = { 40, 120 },
  health = 1,
  damage = 1,
  ambient = "#F4E8E4",
  afterwards = {
    en = "It was not guarding the village. It was running from something further up.",
    ko = "마을을 지키던 게 아니야. 저 위의 무언가에게서 도망치고 있었어.",
  },
})
