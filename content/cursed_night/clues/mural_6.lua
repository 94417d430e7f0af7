return clue {
  name = { en = "The Fifth Mural: The Feast", ko = "다섯 번째 벽화: 잔치" },
  text = {
    en = "Down in the square, the table bent under geese and pies and plum cake. There were twelve founders, and \z
      the painter has been careful to show twelve chairs. They drank to absent friends. When a sound came \z
      from the tower, they called for more fiddles. Look closely: every plate is full, every mouth is \z
      smiling, and nobody has been able to swallow.",
    ko = "광장의 식탁은 거위 구이와 파이와 자두 케이크로 다리가 휠 지경이었습니다. 창시자는 열둘, 화가가 공들여 \z
      그린 의자도 꼭 열둘입니다. 그들은 오지 못한 벗을 위해 잔을 들었고, 탑에서 무슨 소리가 나면 악사를 더 \z
      불렀습니다. 자세히 보세요. 접시마다 그득하고 입마다 웃고 있는데, 한 입이라도 삼킨 사람이 없습니다.",
  },
  hint = {
    en = "The story goes on, on another stone. Keep exploring.",
    ko = "이야기는 다른 돌로 이어집니다. 더 돌아다녀 보세요.",
  },
  picture = "clues/mural_6",
  group = "mural",
  order = 20,
}
