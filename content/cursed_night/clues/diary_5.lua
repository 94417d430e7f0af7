return clue {
  name = { en = "The Gravedigger's Diary", ko = "무덤지기의 일기" },
  text = {
    en = "Nobody has died in Everhollow for as long as I can recall, and folk tell me what an easy living I \z
      have. Then why is my spade worn to a spoon? Each morning the graves stand open and I fill them in \z
      again. I never read the stones; it seems rude. But today the moss had come off one, and whoever cut it \z
      had spelt my name right.",
    ko = "내 기억에 에버홀로우에서 죽은 사람은 없다. 다들 나더러 팔자 좋은 일을 한단다. 그럼 내 삽은 왜 \z
      숟가락만 하게 닳았을까? 아침마다 무덤이 열려 있고, 나는 그걸 도로 메운다. 실례인 것 같아 비석은 \z
      읽지 않는다. 그런데 오늘 이끼가 벗겨진 것이 하나 있었다. 누가 새겼는지 내 이름을 한 자도 안 \z
      틀렸더라.",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_5",
  group = "diary",
  order = 10,
}
