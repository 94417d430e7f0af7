return clue {
  name = { en = "The Third Mural: The Pact", ko = "세 번째 벽화: 계약" },
  text = {
    en = "The founders came to her, hats in hand. 'You who sent the fever away, can you not send the winter \z
      too?' Morgana said that she could, but it would take all her strength, and she would need looking \z
      after. 'Keep a chair for me at your table,' she said, 'always.' They thought it a wonderfully small \z
      price, and every one of them signed.",
    ko = "마을을 세운 이들이 모자를 벗어 들고 찾아왔습니다. '열병을 쫓으셨으니 겨울도 쫓아 주실 수 \z
      없겠습니까?' 모르가나는 할 수는 있지만 힘을 다 써야 하니 돌봐 줄 이가 필요하다고 했습니다. \z
      '여러분의 식탁에 제 의자를 하나 놓아 주세요. 언제까지나.' 이렇게 싼값이 또 있을까 하며, 모두가 \z
      이름을 적었습니다.",
  },
  hint = {
    en = "The story goes on, on another stone. Keep exploring.",
    ko = "이야기는 다른 돌로 이어집니다. 더 돌아다녀 보세요.",
  },
  picture = "clues/mural_2",
  group = "mural",
  order = 18,
}
