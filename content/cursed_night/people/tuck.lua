return person {
  name = { en = "Tuck", ko = "턱" },
  sprite = "people/tuck",
  portrait = "people/tuck_portrait",

  chats = {
    {
      stage = "everhollow_day",
      place = "south_gate",
      lines = {
        {
          text = {
            en = "There's a road out there! It goes to other places! They've got post!",
            ko = "밖에 길이 있어! 다른 데로 이어진대! 거기도 우편이 있대!",
          },
        },
        {
          text = {
            en = "And I've room in my bag for it, thanks to you.",
            ko = "네 덕에 가방에 자리도 났고.",
          },
          needs = { post_delivered = true },
        },
      },
    },
  },
}
