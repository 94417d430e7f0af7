return quest {
  name = { en = "Pages on the Wind", ko = "바람에 날린 낱장" },
  text = {
    en = "Wick used to keep notes on the night, until something ate the notebook.",
    ko = "윅은 이 밤을 수첩에 적어 왔다. 무언가가 그 수첩을 먹어 버리기 전까지는.",
  },
  epilogue = {
    en = "The night has a timetable, and Lord Grimholt is on it. Wick has been counting for far longer than he \z
      admits.",
    ko = "밤에는 시간표가 있고, 영주 그림홀트도 거기에 올라 있다. 윅은 제 말보다 훨씬 오래전부터 밤을 세어 왔다.",
  },
  type = "main",
  order = 2,
  chapter = 1,
  challenge = 2,
  minutes = 4,
  after = { "last_lamp" },
  stage = "town_square",

  steps = {
    {
      id = "pages",
      text = { en = "Gather the pages of Wick's notebook", ko = "윅의 수첩 낱장 모으기" },
      collect = {
        sprite = "things/page",
        items = {
          {
            place = "inn",
            text = {
              en = "'Night 3. Surely someone will come and sort this out.'",
              ko = "'3일째 밤. 곧 누가 와서 해결해 주겠지.'",
            },
          },
          {
            place = "clock_tower",
            text = {
              en = "'Night 900. The big ones come at five. His lordship at ten.'",
              ko = "'900일째 밤. 큰 놈들은 5분에, 영주님은 10분에 온다.'",
            },
          },
          {
            place = "rose_garden",
            text = {
              en = "'Night 41,000. Lit the tower lamp again. I owe her that.'",
              ko = "'41,000일째 밤. 오늘도 탑 앞의 등을 켰다. 그만큼은 빚졌으니.'",
            },
          },
        },
      },
    },
    {
      id = "cover",
      text = {
        en = "Get the cover back from an elite (they come at 5:00)",
        ko = "정예에게서 표지 되찾기 (5:00에 등장)",
      },
      hunt = { rank = "elite" },
      reward_factor = 1.2,
      routes = {
        {
          text = {
            en = "Last until 7:00, when they spit it out",
            ko = "놈들이 뱉어 내는 7:00까지 버티기",
          },
          survive = "7:00",
        },
      },
    },
    {
      id = "return",
      text = { en = "Bring the notebook to Wick", ko = "윅에게 수첩 가져다주기" },
      deliver = { sprite = "things/page", to = "notice_board", person = "wick" },
      lines = {
        {
          who = "player",
          text = {
            en = "Forty-one thousand nights? And who is 'her'?",
            ko = "사만 천 번의 밤이라고요? 그리고 누구한테 빚을 졌다는 거예요?",
          },
        },
        {
          text = {
            en = "My sevens look like ones. And that's a smudge.",
            ko = "내가 숫자를 좀 흘려 써. 그리고 그건 얼룩이야.",
          },
        },
        {
          text = {
            en = "If you want answers, ask the man who holds the town's papers. You'll have to knock him off his \z
              chair first.",
            ko = "답을 원하거든 마을 문서를 쥔 양반에게 물어보게. 의자에서 끌어내리는 게 먼저겠지만.",
          },
        },
      },
    },
  },
  reward = { clue = "diary_4" },
}
