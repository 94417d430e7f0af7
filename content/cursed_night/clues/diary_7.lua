return clue {
  name = { en = "The Apprentice's Notebook", ko = "대장간 견습생의 공책" },
  text = {
    en = "Master says a smith should know every piece that ever left his forge, so I have been learning the old \z
      order book. Horseshoes, hinges, horseshoes. Then: one bolt, as long as a man, for the tower door. I \z
      asked why a bedroom should bolt from the outside. Master hit the same nail until it was flat as a \z
      leaf. It was good work, he said. That is the worst of it. - Bruno",
    ko = "대장장이는 제 화덕에서 나간 물건을 다 알아야 한다기에 옛 주문 장부를 외우는 중이다. 편자, 경첩, 또 \z
      편자. 그러다 탑 문에 달 빗장 하나, 길이는 어른 키만큼. 침실 문을 왜 밖에서 잠그느냐고 여쭈었다. \z
      스승님은 못 하나를 나뭇잎처럼 납작해지도록 두드리셨다. 잘 만든 빗장이었다고, 그게 제일 괴롭다고 \z
      하셨다. - 브루노",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_7",
  group = "diary",
  order = 12,
}
