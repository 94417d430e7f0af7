return quest {
  name = { en = "Nine Hundred Cards", ko = "카드 구백 장" },
  text = {
    en = "Ivy means to put Morgana's name back in the catalogue. The Archivist will not like it.",
    ko = "아이비는 목록에 모르가나의 이름을 되돌려 놓으려 한다. 기록관이 가만있지 않을 것이다.",
  },
  epilogue = {
    en = "The night is not her revenge. It is a clause: the day shall not end until somebody remembers.",
    ko = "이 밤은 복수가 아니라 계약의 한 조항이었다. 누군가 기억해 낼 때까지 그날은 끝나지 않는다.",
  },
  type = "main",
  order = 10,
  chapter = 3,
  challenge = 7,
  difficulty = "hard",
  minutes = 7,
  after = { "see_nobody" },
  stage = "silent_library",

  steps = {
    {
      id = "cross",
      text = { en = "Take Ivy to the card index", ko = "아이비를 목록함까지 데려가기" },
      escort = { person = "ivy", place = "printing_press", to = "card_index", hits = 6 },
      failure = {
        lines = {
          {
            who = "ivy",
            text = {
              en = "I've dropped the type! All of it! Meet me back at the press.",
              ko = "활자를 쏟았어요! 전부 다요! 인쇄기 앞에서 다시 만나요.",
            },
          },
        },
      },
    },
    {
      id = "cards",
      text = {
        en = "Guard Ivy while she corrects the cards",
        ko = "아이비가 카드를 고치는 동안 지키기",
      },
      defend = {
        person = "ivy",
        place = "card_index",
        seconds = 40,
        hits = 6,
        raiders = { ink_blot = 3, spider_doll = 1 },
        per_second = 0.5,
        lines = {
          {
            text = {
              en = "Nine hundred cards. I'm very quick. Just keep the blots off them.",
              ko = "카드 구백 장. 저 손 빨라요. 잉크 얼룩만 못 오게 해 주세요.",
            },
          },
        },
      },
      reward_factor = 1.2,
      gift = { pickup = "chest" },
      failure = {
        result = "partial",
        lines = {
          {
            text = {
              en = "Ruined, from Bread to Turnips. But I did A, and that will be enough to bring him out.",
              ko = "'빵'부터 '순무'까지 다 번졌어요. 그래도 앞부분은 고쳤으니 그분을 불러내기엔 충분해요.",
            },
          },
        },
      },
    },
    {
      id = "archivist",
      text = { en = "Defeat the Archivist (he comes at 20:00)", ko = "기록관 쓰러뜨리기 (20:00에 등장)" },
      hunt = { boss = "archivist" },
      lines = {
        {
          who = "archivist",
          text = {
            en = "The stitches... have gone. May I speak? I have read the second page. I am the only one who read \z
              it twice.",
            ko = "실밥이... 풀렸군. 말해도 되겠나? 나는 둘째 장을 읽었다. 두 번 읽은 건 나뿐이지.",
          },
        },
        {
          who = "archivist",
          text = {
            en = "She cast no curse. It is only the penalty for late payment, and she is as caught in it as we \z
              are. It ends with her death, or with the debt paid.",
            ko = "그분은 저주를 건 적이 없다. 이건 연체의 벌칙일 뿐이고, 그분도 우리처럼 갇혀 있어. 그분이 죽거나 \z
              빚을 갚아야 끝난다.",
          },
        },
        {
          who = "archivist",
          text = {
            en = "If she dies, the harvests stay. If you pay, she takes her strength back, and there will be \z
              winters. File that where you like.",
            ko = "그분이 죽으면 풍요는 남는다. 빚을 갚으면 그분은 힘을 되찾고, 겨울이 돌아오지. 어디에 분류할지는 \z
              네가 정해라.",
          },
        },
      },
    },
  },
  reward = { bonus = { growth = "+3%" } },
}
