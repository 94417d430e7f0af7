return quest {
  name = { en = "Button", ko = "단추" },
  text = {
    en = "Pip's doll has gone to the cemetery to play with the other dolls, and has not come home.",
    ko = "핍의 인형이 다른 인형들과 놀러 묘지에 갔다가 돌아오지 않는다.",
  },
  epilogue = {
    en = "Button did not run away. Pip sent her, with a present for the lady, and she lost her way.",
    ko = "단추는 도망친 것이 아니었다. 핍이 언니에게 줄 선물을 들려 보냈는데 길을 잃은 것이다.",
  },
  order = 24,
  chapter = 3,
  challenge = 4,
  minutes = 3,
  after = { "other_wakers" },
  stage = "cemetery",

  trigger = {
    person = "pip",
    place = "gate",
    lines = {
      {
        text = {
          en = "I'm not here, I'm in bed at Mrs. Plum's. Button's in there, and the big dolls won't let her go.",
          ko = "나 여기 없는 거야. 플럼 할머니네서 자고 있는 거야. 단추가 저 안에 있는데 큰 인형들이 안 놔줘.",
        },
      },
    },
  },

  steps = {
    {
      id = "bullies",
      text = { en = "Deal with the big dolls", ko = "큰 인형들 혼내 주기" },
      hunt = { enemy = "frenzied_doll", count = 2, place = "witchs_circle", health_factor = 1.5 },
      routes = {
        {
          text = { en = "Slip Button out of their den instead", ko = "소굴에서 단추만 몰래 빼내기" },
          reward_factor = 1.3,
          sneak = {
            place = "willow",
            sprite = "enemies/little_doll",
            guards = "spider_doll",
            unseen = { sets = { light_fingers = true } },
          },
        },
      },
    },
    {
      id = "ribbon",
      text = { en = "Find what Button was carrying", ko = "단추가 들고 가던 것 찾기" },
      collect = {
        sprite = "things/ribbon",
        items = {
          {
            place = "old_graves",
            text = {
              en = "A blue ribbon, labelled 'FOR THE LADY' in crayon.",
              ko = "파란 리본. 크레용으로 '언니 꺼'라고 적혀 있다.",
            },
          },
        },
      },
    },
    {
      id = "home",
      text = { en = "Bring Button back to Pip", ko = "핍에게 단추 데려다주기" },
      deliver = { sprite = "enemies/little_doll", to = "gate", person = "pip" },
      adds = { kindness = 1 },
      lines = {
        {
          text = {
            en = "Button! You've got mud on all your legs. You keep the ribbon. You're going up there anyway, \z
              aren't you? Put it on her window.",
            ko = "단추야! 다리마다 흙투성이잖아. 리본은 갖고 있어. 어차피 저 위에 갈 거지? 언니 창문에 매어 줘.",
          },
        },
      },
    },
  },
  sets = { has_ribbon = true },
  reward = { clue = "diary_3" },
}
