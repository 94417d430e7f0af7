return clue {
  name = { en = "The Last Mural: The Night", ko = "마지막 벽화: 밤" },
  text = {
    en = "She called until sunset, and below her the music only grew louder. Then Morgana wept. Her tears ran \z
      black down the tower and along the streets, into the flowerpots and the bread and the cradles, and \z
      rose until they covered the sky. That is the night, and it is the same one still. In a corner, someone \z
      has painted one empty chair.",
    ko = "해가 질 때까지 불렀지만, 아래에서는 음악 소리만 커졌습니다. 마침내 모르가나는 울었습니다. 검은 \z
      눈물은 탑을 타고 골목으로 흘러 화분과 빵과 요람에 스미고, 차오르고 차올라 하늘을 덮었습니다. \z
      그것이 이 밤이고, 밤은 아직도 그날 밤입니다. 한 귀퉁이에 누군가 빈 의자 하나를 그려 두었습니다.",
  },
  hint = {
    en = "One stone holds the end of the story. Keep exploring.",
    ko = "이야기의 끝이 그려진 돌이 있습니다. 더 돌아다녀 보세요.",
  },
  picture = "clues/mural_4",
  group = "mural",
  order = 21,
}
