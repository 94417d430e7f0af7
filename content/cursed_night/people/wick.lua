return person {
  name = { en = "Wick", ko = "윅" },
  sprite = "people/wick",
  portrait = "people/wick_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "notice_board",
      needs = { invited = true },
      lines = {
        {
          text = {
            en = "Nothing to light till evening. I keep going round anyway, just to see them not needed.",
            ko = "저녁까진 켤 등이 없어. 그래도 자꾸 돌아보게 돼. 필요 없는 등을 보는 게 좋아서.",
          },
        },
      },
    },
    {
      stage = "everhollow_day",
      place = "notice_board",
      lines = {
        {
          text = {
            en = "Lovely, isn't it? Too lovely. It's how the day would be, and it won't hold past sunset.",
            ko = "아름답지? 지나치게. 낮이 온다면 이런 모습이겠지만, 해가 지면 흩어질 거야.",
          },
        },
        {
          text = {
            en = "She asked for so little, and you had the chair right there. The tower remembers every night. You \z
              could climb it again.",
            ko = "그이가 바란 건 그렇게 작았고, 의자도 바로 거기 있었잖나. 탑은 모든 밤을 기억해. 다시 올라가 볼 \z
              수도 있어.",
          },
          needs = { morgana_slain = true },
        },
        {
          text = {
            en = "There's a gap at the table. Follow the story to the top of the tower, and ask her down.",
            ko = "식탁에 한 자리가 비었어. 이야기를 따라 탑 꼭대기까지 가서, 내려오시라고 청하게.",
          },
          needs = { morgana_slain = false },
        },
      },
    },
  },
}
