return clue {
  name = { en = "A Note from the Inn's Cellar", ko = "여관 지하실의 쪽지" },
  text = {
    en = "Things I am not allowed to touch: the best ale, the second-best ale, and whatever is under the sheet \z
      behind the barrels. So I looked. It is only a chair! A small one, with herbs carved up the back, and \z
      never once sat in. I carried it upstairs for a joke, and the whole taproom began to cry. Not one of \z
      them could tell me why. - Milo",
    ko = "손대면 안 되는 것: 제일 좋은 맥주, 둘째로 좋은 맥주, 술통 뒤에 천으로 덮어 둔 것. 그래서 들춰 봤다. \z
      겨우 의자잖아! 등받이에 약초를 새긴 작은 의자인데, 누가 앉은 흔적이 없다. 장난삼아 위층에 들고 갔더니 \z
      손님들이 죄다 울기 시작했다. 왜 우는지 아는 사람은 하나도 없었다. - 밀로",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_8",
  group = "diary",
  order = 13,
}
