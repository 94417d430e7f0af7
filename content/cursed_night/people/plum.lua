return person {
  name = { en = "Mrs. Plum", ko = "플럼 부인" },
  sprite = "people/plum",
  portrait = "people/plum_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "cottages",
      lines = {
        {
          text = {
            en = "I slept, dear! Eleven hours. I dreamt of nothing at all, and it was marvellous.",
            ko = "잠을 잤단다, 얘야! 열한 시간이나. 꿈도 하나 안 꿨는데 어찌나 좋던지.",
          },
        },
        {
          text = {
            en = "And there's sugar in the shops again. I shall have another go at that cake.",
            ko = "가게에 설탕도 다시 들어왔더구나. 그 케이크, 한 번 더 구워 봐야지.",
          },
          needs = { cake_burnt = true },
        },
        {
          text = {
            en = "Everyone I meet has a story about some good turn that you did them. Take a biscuit.",
            ko = "만나는 사람마다 네가 도와준 얘기를 하더구나. 과자 하나 먹으렴.",
          },
          needs = { kindness = 3 },
        },
      },
    },
  },
}
