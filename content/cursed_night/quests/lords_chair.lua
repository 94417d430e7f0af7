return quest {
  name = { en = "The Lord's Chair", ko = "영주의 의자" },
  text = {
    en = "Lord Grimholt knows why the night comes. He will only talk in a good light, and only once he is beaten.",
    ko = "영주 그림홀트는 밤이 오는 까닭을 안다. 밝은 불빛 아래에서, 그것도 쓰러진 뒤에야 입을 열 것이다.",
  },
  epilogue = {
    en = "The founders signed a contract with a woman from the woods, and the town has never paid its side.",
    ko = "창시자들은 숲에서 온 여인과 계약을 맺었고, 마을은 제 몫을 한 번도 치르지 않았다.",
  },
  type = "main",
  order = 3,
  chapter = 1,
  challenge = 3,
  difficulty = "hard",
  minutes = 4,
  after = { "torn_pages" },
  stage = "town_square",

  steps = {
    {
      id = "lantern",
      text = { en = "Guard Wick's lantern while it catches", ko = "윅의 등불이 붙을 때까지 지키기" },
      from = "1:30",
      defend = {
        place = "fountain",
        sprite = "things/lantern",
        seconds = 30,
        raiders = "tooth_flower",
        per_second = 0.4,
        lines = {
          {
            who = "wick",
            text = {
              en = "This flame shows people as they were. It takes half a minute to catch, and the flowers hate \z
                it. Head them off!",
              ko = "이 불은 사람의 본모습을 비추지. 붙는 데 30초는 걸리는데 꽃들이 아주 싫어해. 다가오기 전에 막게!",
            },
          },
        },
      },
      failure = {
        result = "partial",
        lines = {
          {
            who = "wick",
            text = {
              en = "Trampled. Well, there's a spark left. It will have to do.",
              ko = "밟혀 버렸군. 그래도 불씨는 남았으니 이걸로 해 봐야지.",
            },
          },
        },
      },
    },
    {
      id = "lord",
      text = {
        en = "Defeat Lord Grimholt (he comes at 10:00)",
        ko = "영주 그림홀트 쓰러뜨리기 (10:00에 등장)",
      },
      hunt = { boss = "grimholt" },
      lines = {
        {
          who = "grimholt",
          text = {
            en = "That light... I have legs. I had forgotten. Do you know how long I have been sitting down?",
            ko = "그 불빛... 내게 다리가 있었군. 잊고 있었어. 내가 얼마나 오래 앉아 있었는지 아느냐?",
          },
        },
        {
          who = "grimholt",
          text = {
            en = "Three harvests a year, and never a winter. Did you think that it was free? There was a paper. \z
              There was a second page.",
            ko = "한 해에 세 번 추수하고 겨울은 오지 않지. 그게 공짜인 줄 알았더냐? 문서가 있었다. 둘째 장도 있었고.",
          },
        },
      },
    },
    {
      id = "tell",
      text = { en = "Tell Wick what he said", ko = "윅에게 영주의 말 전하기" },
      talk = {
        person = "wick",
        place = "notice_board",
        lines = {
          {
            text = {
              en = "A second page. Yes. I mean: fancy that.",
              ko = "둘째 장이라. 그렇지. 아니, 내 말은, 그것참 놀랍구먼.",
            },
          },
          {
            text = {
              en = "You made a fine noise, at any rate. It has woken somebody. I heard crying by the toy shop, and \z
                it wasn't a doll.",
              ko = "어쨌든 요란하게도 싸웠어. 그 소리에 누가 깬 모양이야. 장난감 가게 쪽에서 우는 소리가 나던데, \z
                인형은 아니었네.",
            },
          },
        },
      },
    },
  },
  reward = { currency = 60, paid_with = "the_herald" },
}
