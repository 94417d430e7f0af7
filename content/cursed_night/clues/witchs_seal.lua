return clue {
  name = { en = "A Piece of the Witch's Seal", ko = "마녀의 봉인 조각" },
  text = {
    en = "Every child in Everhollow knows that the witch grew tired, climbed her tower and lay down to sleep. It \z
      is a lovely story. But here is a piece of the seal from her door, and it was pressed from the outside. \z
      On the back of the wax are five thin scratches, side by side, about as far apart as the fingers of a \z
      small hand.",
    ko = "에버홀로우의 아이들은 누구나 압니다. 마녀는 고단해서 제 발로 탑에 올라 잠들었다고요. 참 고운 \z
      이야기지요. 그런데 그 문에서 떨어진 이 봉인은 바깥쪽에서 찍혀 있습니다. 밀랍 뒷면에는 가느다란 \z
      자국 다섯 줄이 나란합니다. 꼭 작은 손의 손가락만큼 벌어진 채로요.",
  },
  hint = {
    en = "The Herald carries it, at the very end of the night.",
    ko = "밤의 끝에 오는 마녀의 사자가 지니고 있습니다.",
  },
  picture = "clues/witchs_seal",
  order = 2,
}
