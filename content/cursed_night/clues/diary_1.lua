return clue {
  name = { en = "The Baker's Diary", ko = "빵집 주인의 일기" },
  text = {
    en = "I set forty loaves to rise last night, and this morning there were forty, just as always. But they \z
      were on the wrong shelves, and their crusts were muddy, as if they had been out. Mrs. Plum says that \z
      my bread has never been so filling. She asked what I have been feeding the dough. We both laughed. I \z
      have not seen the cat since Tuesday.",
    ko = "어젯밤 반죽 마흔 덩이를 올려 두었고, 아침에도 여느 때처럼 마흔 덩이였다. 그런데 놓인 선반이 \z
      다르고, 밖에 나갔다 온 것처럼 껍질에 흙이 묻어 있었다. 플럼 부인은 빵이 이렇게 든든한 적이 \z
      없었다며 반죽에 뭘 먹이느냐고 물었다. 둘이서 한참 웃었다. 화요일부터 고양이가 보이지 않는다.",
  },
  hint = {
    en = "It may be lying at the bottom of a treasure chest.",
    ko = "보물 상자 바닥에 깔려 있을지도 모릅니다.",
  },
  picture = "clues/diary_1",
  group = "diary",
  order = 6,
}
