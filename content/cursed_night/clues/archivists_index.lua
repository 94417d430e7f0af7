return clue {
  name = { en = "The Archivist's Index", ko = "기록관의 색인" },
  text = {
    en = "Bread, how we learned to bake: see Nobody. Fever, who cured the: see Nobody. Letters, who taught us \z
      our: see Nobody. There are nine hundred such cards, all neatly corrected by order of the founders. The \z
      last drawer holds only one, worn soft with handling. It says, 'Nobody: top of the tower. Liked plum \z
      cake. Was kind to me when I was slow at reading.'",
    ko = "글, 가르쳐 준 사람: '아무개'를 보라. 빵 굽는 법, 알려 준 사람: '아무개'를 보라. 열병, 고쳐 준 사람: \z
      '아무개'를 보라. 창시자들의 명으로 반듯하게 고쳐 쓴 카드가 구백 장입니다. 마지막 서랍에는 손때로 \z
      나달나달해진 한 장뿐입니다. '아무개: 탑 꼭대기에 있음. 자두 케이크를 좋아함. 내가 글을 더디 깨쳐도 \z
      다정했음.'",
  },
  hint = {
    en = "It is filed away in the Silent Library, and well guarded.",
    ko = "침묵의 도서관 깊은 곳에서 누군가 지키고 있습니다.",
  },
  picture = "clues/archivists_index",
  order = 4,
}
