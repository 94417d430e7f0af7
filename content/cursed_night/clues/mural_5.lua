return clue {
  name = { en = "The Second Mural: The Teacher", ko = "두 번째 벽화: 선생님" },
  text = {
    en = "When the fever had gone, she stayed. Under the plum tree she taught the children their letters, and \z
      which roots heal, and how bread is coaxed to rise. At dusk their mothers called them in to supper, one \z
      by one, and she walked back to the woods. Twelve children sit at her feet in the picture. You have \z
      seen their faces before, older, on the statues of the founders.",
    ko = "열병이 물러간 뒤에도 그녀는 마을에 들렀습니다. 자두나무 아래에서 아이들에게 글을, 약이 되는 뿌리를, 빵 \z
      부풀리는 법을 가르쳤습니다. 해가 지면 아이들은 하나둘 저녁 먹으러 불려 가고, 그녀는 혼자 숲으로 \z
      돌아갔습니다. 그림 속 아이는 열둘. 어디서 본 얼굴들입니다. 창시자들의 동상이 꼭 저렇게 생겼지요.",
  },
  hint = {
    en = "The story goes on, on another stone. Keep exploring.",
    ko = "이야기는 다른 돌로 이어집니다. 더 돌아다녀 보세요.",
  },
  picture = "clues/mural_5",
  group = "mural",
  order = 17,
}
