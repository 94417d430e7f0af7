return clue {
  name = { en = "The First Mural: The Healer", ko = "첫 번째 벽화: 치유자" },
  text = {
    en = "Once there was a poor, cold village, and a fever went from door to door. Behind it, from door to door, \z
      went a young woman of the woods with a basket of herbs. She sat by every bed until morning, and would \z
      take nothing but a place by the fire. Her name was Morgana. The painter has given her the kindest face \z
      on the wall.",
    ko = "옛날 가난하고 추운 마을에 열병이 집집이 돌았습니다. 그 뒤를 따라, 숲에 사는 젊은 여인이 약초 \z
      바구니를 들고 집집이 돌았습니다. 여인은 동이 틀 때까지 머리맡을 지켰고, 불가의 자리 하나 말고는 \z
      아무것도 받지 않았습니다. 이름은 모르가나. 화가는 이 벽에서 가장 다정한 얼굴을 그녀에게 \z
      주었습니다.",
  },
  hint = {
    en = "Something is painted on a stone, far from the beaten path.",
    ko = "발길이 뜸한 곳의 돌에 무언가 그려져 있습니다.",
  },
  picture = "clues/mural_1",
  group = "mural",
  order = 16,
}
