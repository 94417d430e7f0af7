return person {
  name = { en = "Ivy", ko = "아이비" },
  sprite = "people/ivy",
  portrait = "people/ivy_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "clock_tower",
      lines = {
        {
          text = {
            en = "I'm writing it all down, the bad parts too. In ink.",
            ko = "전부 적고 있어요. 나쁜 대목도요. 잉크로.",
          },
        },
        {
          text = {
            en = "The founder says that you promised to leave him out. I promised no such thing.",
            ko = "창시자님 말로는 당신이 빼 주기로 약속했다던데요. 전 그런 약속 한 적 없어요.",
          },
          needs = { founders_shielded = true },
        },
      },
    },
  },
}
