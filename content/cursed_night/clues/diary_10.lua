return clue {
  name = { en = "A Drawing in Crayon", ko = "크레용으로 그린 그림" },
  text = {
    en = "This is the tower and this is the lady in the window. Everybody says there is no lady. I wave to her \z
      and she waves back, only slowly. The black is not rain, it is her crying. I asked why she does not \z
      come down for supper and she said nobody has asked her. So I drew her next to me. I gave her the big \z
      spoon. By Pip, nearly seven.",
    ko = "이건 탑이고 이건 창가에 있는 아줌마예요. 다들 아줌마 같은 건 없대요. 내가 손을 흔들면 아줌마도 \z
      흔들어요. 아주 천천히요. 까만 건 비가 아니라 우는 거예요. 왜 저녁 먹으러 안 내려오냐니까 아무도 안 \z
      불러서 그렇대요. 그래서 내 옆자리에 그렸어요. 큰 숟가락도 줬어요. 곧 일곱 살, 핍 그림.",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_10",
  group = "diary",
  order = 15,
}
