return clue {
  name = { en = "The Nun's Book of Hours", ko = "수녀의 기도 수첩" },
  text = {
    en = "Each evening I light a candle for every soul in the parish, and each evening there is one over. I have \z
      counted the candles and I have counted the souls. Tonight I lit it anyway, for whoever it may be. \z
      There was no draught, but the flame leaned toward the tower, as one leans to hear one's name. I have \z
      been praying that we be spared. I think I should be asking pardon. - Agnes",
    ko = "저녁마다 마을 사람 수만큼 초를 켜는데, 저녁마다 한 자루가 남습니다. 초도 세어 보고 사람도 세어 \z
      보았습니다. 오늘은 누구의 것이든 그냥 켰습니다. 바람 한 점 없는데 불꽃이 탑 쪽으로 기울었습니다. 제 \z
      이름을 들은 사람처럼요. 여태 저희를 구해 달라고 빌었습니다. 용서를 빌어야 했나 봅니다. - 아그네스",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_9",
  group = "diary",
  order = 14,
}
