return clue {
  name = { en = "The Founders' Contract", ko = "창시자의 계약서" },
  text = {
    en = "The first page promises harvests without end, and bears twelve great seals. Here at last is the \z
      second, which the lords have dreaded for so long. It asks for no gold and no firstborn. It says, 'One \z
      chair, at supper. If it is ever forgotten, the day shall not end until somebody remembers.' Underneath \z
      she has added, 'It need not be a good chair.'",
    ko = "앞장에는 끝없는 풍년의 약속과 큼직한 도장 열두 개가 있습니다. 그리고 영주들이 대대로 두려워한 뒷장이 \z
      여기 있습니다. 황금도, 맏아이도 달라고 하지 않습니다. '저녁 식탁에 의자 하나. 혹 잊는다면, 누군가 \z
      기억해 낼 때까지 그날은 끝나지 않는다.' 그 밑에 그녀가 한 줄을 덧붙였습니다. '좋은 의자가 아니어도 \z
      괜찮아요.'",
  },
  hint = {
    en = "Morgana has kept her copy, at the top of the tower.",
    ko = "탑 꼭대기의 모르가나가 여태 간직하고 있습니다.",
  },
  picture = "clues/contract",
  order = 5,
}
