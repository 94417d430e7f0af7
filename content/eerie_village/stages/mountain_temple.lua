local journey = require "journey"

return stage(journey.stage {
  number = 2,
  id = "mountain_temple",
  name = { en = "The Deserted Temple", ko = "버려진 산사" },
  text = {
    en = "Nobody has chanted here for years, yet the drum keeps time.",
    ko = "독경이 끊긴 지 오래인데 목어는 아직 박자를 친다.",
  },
  boss = "wooden_fish",
  next = "bone_valley",
  seconds = { 50, 180 },
  health = 1.6,
  damage = 1.2,
  ambient = "#E4E8F8",
  afterwards = {
    en = "The register of the dead has a page with no names on it. Only a count.",
    ko = "망자의 명부에 이름 없는 장이 하나 있다. 머릿수만 적혀 있어.",
  },
})
