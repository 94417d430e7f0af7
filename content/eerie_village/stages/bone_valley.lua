local journey = require "journey"

return stage(journey.stage {
  number = 3,
  id = "bone_valley",
  name = { en = "Bone Rock Valley", ko = "뼈 바위 계곡" },
  text = { en = "Mind the drop, and mind what drops on you.", ko = "발밑을 조심하라. 머리 위도." },
  boss = "bone_tiger",
  next = "ruined_house",
  seconds = { 50, 180 },
  health = 2.3,
  damage = 1.4,
  ambient = "#E8ECF0",
  afterwards = {
    en = "So this is where they were left, the year of the famine. Somebody came back for them.",
    ko = "흉년에 죽은 이들을 여기 버렸구나. 그런데 누군가 거두러 왔었어.",
  },
})
