return person {
  name = { en = "Odo", ko = "오도" },
  sprite = "people/odo",
  portrait = "people/odo_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "fountain",
      lines = {
        {
          text = {
            en = "A loaf went stale this morning. Stale! I've put it in the window.",
            ko = "오늘 아침에 빵 하나가 굳었어. 굳었다고! 진열창에 내놨지.",
          },
        },
        {
          text = {
            en = "The cat has had her breakfast at home, for once.",
            ko = "고양이가 웬일로 집에서 아침을 먹더군.",
          },
          needs = { cat_home = true },
        },
      },
    },
  },
}
