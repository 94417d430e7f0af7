return quest {
  name = { en = "Under the Sheet", ko = "천 아래의 물건" },
  text = {
    en = "The inn's cellar holds something that makes the whole town cry. It is kept locked.",
    ko = "여관 지하실에는 온 마을을 울리는 물건이 있다. 문은 잠겨 있다.",
  },
  epilogue = {
    en = "It is a small chair with herbs carved up the back. Wick made it, and nobody has ever sat in it.",
    ko = "등받이에 약초를 새긴 작은 의자였다. 윅이 만들었고, 아무도 앉은 적이 없다.",
  },
  type = "main",
  order = 5,
  chapter = 2,
  challenge = 3,
  minutes = 4,
  after = { "other_wakers" },
  stage = "town_square",

  steps = {
    {
      id = "key",
      text = { en = "Steal the cellar key from the market", ko = "시장에서 지하실 열쇠 훔치기" },
      sneak = {
        place = "market",
        sprite = "things/key",
        guards = "twisted_bread",
        unseen = { reward_factor = 1.3, sets = { light_fingers = true } },
      },
      routes = {
        {
          text = { en = "Talk Odo out of his spare", ko = "오도를 설득해 여벌 열쇠 얻기" },
          negotiate = {
            person = "odo",
            place = "bakery",
            sway = 2,
            rounds = {
              {
                lines = {
                  {
                    text = {
                      en = "The cellar key? I keep my flour down there. I also keep well away from the back wall. \z
                        Why should I lend it?",
                      ko = "지하실 열쇠? 거기 내 밀가루가 있지. 안쪽 벽 근처엔 얼씬도 안 하고. 내가 왜 빌려줘야 하나?",
                    },
                  },
                },
                choices = {
                  {
                    text = { en = "I'll pay for the loan.", ko = "빌리는 값은 낼게요." },
                    price = { currency = 10 },
                    sway = 1,
                  },
                  {
                    text = {
                      en = "I'll haul your sacks up first.",
                      ko = "밀가루 포대부터 날라 드릴게요.",
                    },
                    price = { health = 0.25 },
                    sway = 1,
                  },
                  {
                    text = {
                      en = "Hand it over, or I tell about the cat.",
                      ko = "안 주면 고양이 일을 소문낼 거예요.",
                    },
                    sway = 1,
                    adds = { kindness = -1 },
                  },
                },
              },
              {
                lines = {
                  {
                    text = {
                      en = "Hm. And whatever is under that sheet, it won't come back on me?",
                      ko = "흠. 그 천 아래 있는 게 뭐든, 나한테 탈이 나진 않겠지?",
                    },
                  },
                },
                choices = {
                  {
                    text = {
                      en = "It will come back on all of us.",
                      ko = "우리 모두에게 탈이 날 거예요.",
                    },
                    sway = 1,
                    lines = {
                      {
                        text = {
                          en = "Honest, at least. I never trust a loaf with no crust.",
                          ko = "솔직하긴 하군. 난 껍질 없는 빵은 안 믿거든.",
                        },
                      },
                    },
                  },
                  {
                    text = { en = "It's probably nothing.", ko = "별것 아닐 거예요." },
                    lines = {
                      {
                        text = {
                          en = "Then you probably don't need the key. Try the market; the loaves have the other one.",
                          ko = "그럼 열쇠도 별로 필요 없겠군. 시장에 가 보게. 나머지 하나는 빵들이 갖고 있으니.",
                        },
                      },
                    },
                  },
                },
              },
            },
          },
        },
      },
    },
    {
      id = "cellar",
      text = { en = "Clear the inn's doorstep", ko = "여관 문 앞 치우기" },
      hunt = { enemy = "frenzied_doll", count = 2, place = "inn", health_factor = 1.5 },
      lines = {
        {
          who = "narrator",
          text = {
            en = "Behind the barrels, under a sheet, stands a small chair. There is no dust on the seat. There is \z
              no wear on it, either.",
            ko = "술통 뒤, 천 아래에 작은 의자가 놓여 있다. 앉는 자리에는 먼지 한 톨 없다. 닳은 자국도 없다.",
          },
        },
      },
    },
    {
      id = "carry",
      text = { en = "Carry the chair to Wick", ko = "의자를 윅에게 가져가기" },
      deliver = {
        sprite = "things/chair",
        place = "inn",
        to = "notice_board",
        person = "wick",
        slowdown = 0.15,
        ambush = {
          enemy = "spider_doll",
          count = 14,
          text = {
            en = "The dolls do not want it moved.",
            ko = "인형들은 의자가 옮겨지는 것을 바라지 않는다.",
          },
        },
      },
      lines = {
        {
          text = {
            en = "Put that down. Gently! That's pearwood. The third leaf on the left is wrong; the chisel slipped.",
            ko = "내려놓게. 살살! 배나무란 말이야. 왼쪽 셋째 잎은 잘못 새겼어. 끌이 미끄러져서.",
          },
        },
        { who = "player", text = { en = "You made it.", ko = "당신이 만들었군요." } },
        {
          text = {
            en = "I was a joiner's boy; staying awake does age one. They ordered thirteen chairs and set out \z
              twelve. I'll keep it safe. Don't ask me any more tonight.",
            ko = "그땐 목공소 꼬마였지. 깨어 있으면 나이를 먹더군. 의자를 열세 개 주문하더니 열두 개만 내놓더군. \z
              내가 잘 간수하겠네. 오늘 밤은 더 묻지 말게.",
          },
        },
      },
    },
  },
  reward = { clue = "diary_8" },
}
