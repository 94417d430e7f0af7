return quest {
  name = { en = "The Last Caller", ko = "마지막 방문객" },
  text = {
    en = "At the very end of every night, something comes down from the tower and goes from door to door.",
    ko = "매일 밤이 끝날 무렵, 무언가가 탑에서 내려와 집집마다 문을 두드린다.",
  },
  epilogue = {
    en = "The Herald is no executioner. He comes each night to ask whether her chair is ready.",
    ko = "사자는 처형인이 아니었다. 그는 밤마다 그분의 의자가 준비되었는지 물으러 온다.",
  },
  type = "main",
  order = 6,
  chapter = 2,
  challenge = 5,
  difficulty = "hard",
  minutes = 6,
  after = { "under_the_sheet" },
  stage = "town_square",

  steps = {
    {
      id = "bells",
      text = { en = "Light the way from the south gate", ko = "남문에서 오는 길 밝히기" },
      explore = {
        places = {
          {
            place = "south_gate",
            text = {
              en = "Crow feathers, a century deep.",
              ko = "까마귀 깃털이 백 년 치나 쌓여 있다.",
            },
          },
          {
            place = "pond",
            text = {
              en = "The tower shows in the water. Its window is lit.",
              ko = "물에 탑이 비친다. 창에 불이 켜져 있다.",
            },
          },
        },
      },
    },
    {
      id = "wait",
      text = { en = "Last until the great horde, at 15:00", ko = "대군이 몰려오는 15:00까지 버티기" },
      survive = "15:00",
    },
    {
      id = "herald",
      text = {
        en = "Defeat the Witch's Herald (he comes at 20:00)",
        ko = "마녀의 사자 쓰러뜨리기 (20:00에 등장)",
      },
      hunt = { boss = "herald" },
      lines = {
        {
          who = "herald",
          text = {
            en = "Every night I knock. Every night I have one question, and every night you answer it with scissors.",
            ko = "나는 밤마다 문을 두드린다. 밤마다 물을 것은 하나뿐인데, 너희는 밤마다 날붙이로 답하는구나.",
          },
        },
        { who = "player", text = { en = "What question?", ko = "뭘 물으려는 건데요?" } },
        {
          who = "herald",
          text = {
            en = "'Is it ready?' That is all. She cannot come and ask. They told you that she sleeps, or that she \z
              died. Go and look in her grave.",
            ko = "'준비되었나요?' 그뿐이다. 그분은 몸소 물으러 오실 수 없다. 잠들었다, 죽었다고들 했겠지. 가서 \z
              무덤을 열어 보아라.",
          },
        },
      },
    },
  },
  reward = { bonus = { max_health = 5 } },
}
