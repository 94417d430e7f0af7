return clue {
  name = { en = "The Librarian's Diary", ko = "사서의 일기" },
  text = {
    en = "Someone has cut the same word out of every book in the library. It is seven letters long, and it once \z
      stood next to 'our dear friend'. The books have taken it badly. They rustle when I put out the lamp, \z
      and in the morning there are little letters all over the floor. I swept them into a row. They began \z
      with an M.",
    ko = "누군가 도서관의 모든 책에서 똑같은 낱말을 오려 냈다. 네 글자쯤 되고, '우리의 소중한 벗' 바로 \z
      옆에 있던 말이다. 책들은 단단히 마음이 상했다. 등불을 끄면 바스락거리고, 아침이면 바닥에 작은 \z
      글자들이 흩어져 있다. 쓸어 모아 한 줄로 놓아 보았다. 첫 글자는 '모'였다.",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_6",
  group = "diary",
  order = 11,
}
