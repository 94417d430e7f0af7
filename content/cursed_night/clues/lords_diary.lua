return clue {
  name = { en = "A Page of the Lord's Diary", ko = "영주의 일기장 파편" },
  text = {
    en = "The harvest came in for the third time this year, and the people cheered me. They do not ask why. My \z
      forefathers signed a paper with a woman from the woods, and it has a second page, which says what we \z
      owe. Every lord reads it once, locks it away, and sits down to dinner. Lately I find it hard to rise \z
      from my chair.",
    ko = "올해 세 번째 추수가 끝났고, 백성들은 내게 환호했다. 까닭을 묻는 이는 없다. 선조들은 숲에서 온 \z
      여인과 문서 한 장을 나누었는데, 거기에는 우리가 갚을 것을 적은 뒷장이 있다. 영주는 누구나 그것을 \z
      한 번 읽고, 자물쇠를 채우고, 저녁을 들러 간다. 요즘은 의자에서 일어나기가 힘들다.",
  },
  hint = {
    en = "Lord Grimholt keeps it close.",
    ko = "영주 그림홀트가 품에 지니고 있습니다.",
  },
  picture = "clues/lords_diary",
  order = 1,
}
