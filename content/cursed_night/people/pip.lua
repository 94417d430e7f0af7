return person {
  name = { en = "Pip", ko = "핍" },
  sprite = "people/pip",
  portrait = "people/pip_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "carousel",
      lines = {
        {
          text = {
            en = "Button's got two legs again. She keeps falling over. She'll get used to it.",
            ko = "단추 다리가 다시 두 개가 됐어. 자꾸 넘어져. 금방 익숙해질 거야.",
          },
        },
        {
          text = { en = "I saw my ribbon! She's wearing it!", ko = "내 리본 봤어! 언니가 하고 있어!" },
          needs = { ribbon_left = true, invited = true },
        },
      },
    },
  },
}
