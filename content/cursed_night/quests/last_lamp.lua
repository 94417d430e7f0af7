return quest {
  name = { en = "One Lamp Still Burning", ko = "아직 켜진 등불 하나" },
  text = {
    en = "The whole town has grown teeth, and yet somebody has gone round and lit the lamps.",
    ko = "온 마을에 이빨이 돋았는데, 누군가는 여느 때처럼 가로등에 불을 붙이고 다닌다.",
  },
  epilogue = {
    en = "The monsters are the neighbours. They wake at dusk, unhurt, remembering nothing, and it is the same dusk.",
    ko = "괴물은 이웃 사람들이다. 그들은 해 질 녘이면 멀쩡히 깨어나 아무것도 기억하지 못한다. 그리고 그건 늘 같은 \z
      해 질 녘이다.",
  },
  type = "main",
  order = 1,
  chapter = 1,
  challenge = 1,
  difficulty = "easy",
  minutes = 2,
  stage = "town_square",

  trigger = { from = "0:15" },

  steps = {
    {
      id = "meet",
      text = { en = "Find whoever lit the lamps", ko = "가로등을 켠 사람 찾기" },
      talk = {
        person = "wick",
        place = "notice_board",
        lines = {
          {
            text = {
              en = "Two legs, one head, and no more teeth than you need. You're awake! I had given up looking.",
              ko = "다리 둘, 머리 하나, 이빨도 딱 필요한 만큼. 깨어 있구먼! 찾는 건 진작 포기했는데.",
            },
          },
          { who = "player", text = { en = "What has happened to everyone?", ko = "다들 어떻게 된 거죠?" } },
          {
            text = {
              en = "Night has. I'm Wick; I do the lamps. You won't believe me, so go and look in at the shops. And \z
                keep your feet moving.",
              ko = "밤이 된 거지. 난 윅, 가로등 켜는 사람이야. 말해도 안 믿을 테니 가게들을 직접 들여다보게. 발은 \z
                멈추지 말고.",
            },
          },
        },
      },
    },
    {
      id = "shops",
      text = { en = "Look in at the shops", ko = "가게 들여다보기" },
      explore = {
        places = {
          {
            place = "bakery",
            text = {
              en = "The loaves are gone. Floury footprints lead out of the door.",
              ko = "빵이 모두 사라졌다. 밀가루 발자국이 문밖으로 나 있다.",
            },
          },
          {
            place = "toy_shop",
            text = {
              en = "Every doll's box has been opened from the inside.",
              ko = "인형 상자가 죄다 안쪽에서 열려 있다.",
            },
          },
          {
            place = "florist",
            text = {
              en = "One of the flowers is wearing the florist's apron.",
              ko = "꽃 한 송이가 꽃집 주인의 앞치마를 두르고 있다.",
            },
          },
        },
      },
    },
    {
      id = "thin",
      text = { en = "Put some of the neighbours to sleep", ko = "이웃들을 잠재우기" },
      hunt = { count = 40 },
    },
    {
      id = "back",
      text = { en = "Go back to Wick", ko = "윅에게 돌아가기" },
      talk = {
        person = "wick",
        place = "notice_board",
        lines = {
          {
            who = "player",
            text = {
              en = "That flower had an apron on. I cut it down.",
              ko = "그 꽃, 앞치마를 두르고 있었어요. 그걸 제가 베었어요.",
            },
          },
          {
            text = {
              en = "And she'll sell you a posy tomorrow, with a stiff arm and no idea why. Nobody stays dead here. \z
                Not them, and not you.",
              ko = "내일이면 또 꽃다발을 팔고 있을 게야. 팔이 왜 뻐근한지도 모른 채. 여기선 아무도 죽은 채로 있지 \z
                않아. 저들도, 자네도.",
            },
          },
          {
            text = {
              en = "You fall, and it's dusk again, and all you keep is what you remember. So remember hard.",
              ko = "쓰러지면 다시 해 질 녘이고, 남는 건 기억뿐이지. 그러니 단단히 기억해 두게.",
            },
          },
        },
      },
    },
  },
  reward = { pickup = "bread" },
}
