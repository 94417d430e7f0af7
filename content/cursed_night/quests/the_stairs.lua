return quest {
  name = { en = "All Those Stairs", ko = "그 많은 계단" },
  text = {
    en = "Wick has brought the chair to the foot of the tower. It is a long way up, and the founders' seals are in \z
      the way.",
    ko = "윅이 의자를 탑 아래까지 가져왔다. 올라갈 길은 멀고, 창시자들의 봉인이 가로막고 있다.",
  },
  epilogue = {
    en = "It was Wick who shot the bolt. He was nine, and they told him that it was a game.",
    ko = "빗장을 지른 것은 윅이었다. 아홉 살이었고, 어른들은 놀이라고 했다.",
  },
  type = "main",
  order = 11,
  chapter = 4,
  challenge = 6,
  minutes = 5,
  after = { "the_archivist" },
  stage = "witchs_tower",

  steps = {
    {
      id = "wick",
      text = { en = "Meet Wick at the foot of the stairs", ko = "계단 아래에서 윅 만나기" },
      talk = {
        person = "wick",
        place = "stair_foot",
        lines = {
          {
            text = {
              en = "I've lit the lamp at this door every night, and never once come in. Well. You had better have \z
                the rest of it.",
              ko = "밤마다 이 문 앞의 등을 켜면서 한 번도 들어오진 못했어. 그래. 나머지 얘기도 해야겠지.",
            },
          },
          {
            text = {
              en = "None of the twelve would touch the bolt. So they fetched a boy, and said that it was \z
                hide-and-seek. I was so proud to be asked.",
              ko = "열두 사람 중 누구도 빗장에 손을 대려 하지 않았어. 그래서 아이를 하나 불러다 숨바꼭질이라고 \z
                했지. 뽑힌 게 어찌나 자랑스럽던지.",
            },
          },
          {
            text = {
              en = "I shot it, so I should draw it. Get me there.",
              ko = "내가 질렀으니 내가 뽑아야지. 거기까지 데려다주게.",
            },
          },
        },
      },
    },
    {
      id = "bolt",
      text = { en = "Guard Wick while he draws the bolt", ko = "윅이 빗장을 뽑는 동안 지키기" },
      from = "1:30",
      defend = {
        person = "wick",
        place = "great_bolt",
        seconds = 35,
        hits = 6,
        raiders = "black_tear",
        per_second = 0.6,
      },
      lines = {
        {
          text = {
            en = "There. It was never even stiff. All these years I'd hoped that it would be stiff.",
            ko = "됐다. 뻑뻑하지도 않구먼. 여태껏 제발 뻑뻑하기를 바랐는데.",
          },
        },
      },
      failure = {
        lines = {
          {
            text = {
              en = "My hands won't stop shaking. Give me a moment, and we'll go again.",
              ko = "손이 떨려서 안 되겠어. 숨 좀 돌리고 다시 하세.",
            },
          },
        },
      },
    },
    {
      id = "seal",
      text = { en = "Break the keepers of the north seal", ko = "북쪽 봉인의 파수꾼 물리치기" },
      hunt = { enemy = "cauldron_crab", count = 3, place = "seal_north", health_factor = 2 },
      routes = {
        {
          text = {
            en = "Let the founder lift his own seal, in the west",
            ko = "서쪽 봉인을 창시자가 직접 풀게 하기",
          },
          needs = { founder_confessed = true },
          reward_factor = 1.3,
          talk = {
            person = "founder",
            place = "seal_west",
            lines = {
              {
                text = {
                  en = "My ring made this mark, and my ring can unmake it. Tell her... no. I shall not ask you to \z
                    tell her anything.",
                  ko = "이 자국은 내 반지가 찍었으니 내 반지로 지울 수 있다. 그 사람에게 전해 다오... 아니, 아무 \z
                    말도 부탁하지 않으마.",
                },
              },
            },
          },
        },
      },
    },
    {
      id = "chair",
      text = { en = "Carry the chair up to her bedside", ko = "의자를 그녀의 침대맡까지 나르기" },
      deliver = {
        sprite = "things/chair",
        place = "stair_foot",
        to = "bedside",
        slowdown = 0.15,
        ambush = {
          enemy = "black_tear",
          count = 24,
          text = {
            en = "The crying upstairs has stopped. She has heard footsteps.",
            ko = "위층의 울음이 그쳤다. 발소리를 들은 것이다.",
          },
        },
      },
      lines = {
        {
          who = "narrator",
          text = {
            en = "The bed has not been slept in. She has been standing at the window, in her best dress, so as to \z
              be ready.",
            ko = "침대에는 누운 흔적이 없다. 그녀는 언제든 나갈 수 있도록 가장 좋은 옷을 입고 줄곧 창가에 서 있었다.",
          },
        },
      },
    },
  },
  reward = { clue = "mural_4", pickup = "chest" },
}
