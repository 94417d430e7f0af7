return quest {
  name = { en = "Others Who Wake", ko = "깨어난 사람들" },
  text = {
    en = "Somebody small is awake by the toy shop, and should not be out alone.",
    ko = "장난감 가게 옆에 작은 누군가가 깨어 있다. 혼자 두면 안 된다.",
  },
  epilogue = {
    en = "The witch of the bedtime story had a name and a trade: Morgana, who nursed the village through a fever.",
    ko = "옛날이야기 속 마녀에게는 이름도 하는 일도 있었다. 모르가나, 열병이 돌던 마을을 돌본 사람.",
  },
  type = "main",
  order = 4,
  chapter = 2,
  challenge = 2,
  difficulty = "easy",
  minutes = 3,
  after = { "lords_chair" },
  stage = "town_square",

  steps = {
    {
      id = "pip",
      text = { en = "Find who is crying by the toy shop", ko = "장난감 가게 옆에서 우는 아이 찾기" },
      talk = {
        person = "pip",
        place = "toy_shop",
        lines = {
          {
            text = {
              en = "I'm not crying. I'm Pip. I'm nearly seven, and Mama has turned into a cat.",
              ko = "안 울었어. 난 핍이야. 좀 있으면 일곱 살이고, 엄마는 고양이가 됐어.",
            },
          },
          {
            text = {
              en = "Mrs. Plum's window is the only one with a light. Will you walk me? I can go as fast as you. \z
                I'm very good at running.",
              ko = "불 켜진 창은 플럼 할머니네뿐이야. 데려다줄래? 얼마든지 빨리 가도 돼. 나 달리기 엄청 잘해.",
            },
          },
        },
      },
    },
    {
      id = "walk",
      text = { en = "Walk Pip to Mrs. Plum's cottage", ko = "핍을 플럼 부인의 집까지 데려다주기" },
      escort = { person = "pip", place = "toy_shop", to = "cottages" },
      failure = {
        lines = {
          {
            who = "pip",
            text = {
              en = "Too many teeth! I'm going back under the counter. Come and get me when you're ready.",
              ko = "이빨이 너무 많아! 계산대 밑에 다시 숨을래. 준비되면 데리러 와.",
            },
          },
        },
      },
    },
    {
      id = "legend",
      text = { en = "Hear Mrs. Plum's story", ko = "플럼 부인의 이야기 듣기" },
      talk = {
        person = "plum",
        place = "cottages",
        lines = {
          {
            text = {
              en = "In you come, chick. I haven't slept a wink in three hundred years, so I suppose I never turned.",
              ko = "어서 들어오렴, 아가. 난 삼백 년째 한숨도 못 잤더니 변할 틈도 없었나 봐.",
            },
          },
          {
            text = {
              en = "They tell you that the witch got tired and went up her tower for a nap. My grandmother told it \z
                differently. She said: a nurse.",
              ko = "다들 마녀가 피곤해서 탑에 올라가 낮잠을 잔다고 하지. 우리 할머니 얘기는 달랐어. 간병인이었다고 \z
                하셨거든.",
            },
          },
          {
            who = "pip",
            text = {
              en = "The lady in the window! I wave to her. She says nobody has asked her down for supper.",
              ko = "창가에 있는 언니! 내가 맨날 손 흔들어 줘. 아무도 저녁 먹으러 오라고 안 했대.",
            },
          },
          {
            text = {
              en = "Hush, now. Although there is a thing under a sheet at the inn that nobody will talk about.",
              ko = "쉿, 그만. 그러고 보니 여관에 천으로 덮어 둔 물건이 하나 있지. 아무도 입에 올리질 않아.",
            },
          },
        },
      },
    },
  },
  reward = { clue = "mural_1" },
}
