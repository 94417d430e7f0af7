return pack {
  id = "eerie_village",
  version = "1.0.0",
  api = 1,
  name = { en = "Eerie Village", ko = "기묘한 고을" },
  text = {
    en = "A funeral that nobody finished is walking down the mountain. Go up and meet it, on one life.",
    ko = "아무도 끝맺지 못한 장례 행렬이 산을 내려온다. 목숨 하나로 마중을 나가라.",
  },
  borrows = { joseon = ">=1.0" },
}
