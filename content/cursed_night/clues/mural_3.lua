return clue {
  name = { en = "The Fourth Mural: The Tower", ko = "네 번째 벽화: 탑" },
  text = {
    en = "The barns grew fat, and the founders grew afraid. What if she left? What if she did as much for the \z
      next village? So they held a feast in her honour, and told her that her chair was waiting at the top \z
      of the new tower. She climbed all the stairs in her best dress. In the picture, the men at the door \z
      have had their faces scraped away.",
    ko = "곳간이 불어날수록 그들은 겁이 났습니다. 저 여자가 떠나면 어쩌지? 이웃 마을에도 똑같이 해 주면 \z
      어쩌지? 그래서 잔치를 열고, 새로 지은 탑 꼭대기에 의자를 마련해 두었노라 일렀습니다. 모르가나는 \z
      가장 좋은 옷을 입고 그 많은 계단을 올랐습니다. 그림 속, 문 앞에 선 사내들은 얼굴이 모두 긁혀 \z
      나가 있습니다.",
  },
  hint = {
    en = "The story goes on, on another stone. Keep exploring.",
    ko = "이야기는 다른 돌로 이어집니다. 더 돌아다녀 보세요.",
  },
  picture = "clues/mural_3",
  group = "mural",
  order = 19,
}
