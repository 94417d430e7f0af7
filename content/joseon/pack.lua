return pack {
  id = "joseon",
  version = "1.0.0",
  api = 1,
  name = { en = "The Hon: Joseon", ko = "혼: 조선" },
  text = {
    en = "A red moon hangs over Hanyang, and the yokai are out. Hold them off with talismans and the souls of heroes.",
    ko = "한양 하늘에 붉은 달이 걸리고 요괴가 쏟아진다. 부적과 영웅의 혼으로 밤을 버텨라.",
  },
}
