return clue {
  name = { en = "The Florist's Diary", ko = "꽃집 주인의 일기" },
  text = {
    en = "Nothing wilts any more. The roses that I cut for last spring's wedding are as red as ever, and I have \z
      quite stopped watering them. Rosie will not go near the beds. She sleeps with my best scissors under \z
      her pillow, and at breakfast she looks at me so sadly. Today she asked if my arm still hurt. How did \z
      she know about my arm?",
    ko = "이제는 아무것도 시들지 않는다. 지난봄 혼례에 쓴 장미가 여태 새빨개서 물 주는 것도 그만두었다. \z
      로지는 화단 근처에도 가지 않는다. 내가 아끼는 가위를 베개 밑에 넣고 자고, 아침상에서는 나를 몹시 \z
      슬프게 바라본다. 오늘은 팔이 아직 아프냐고 물었다. 팔 다친 걸 그 애가 어떻게 알았을까?",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_2",
  group = "diary",
  order = 7,
}
