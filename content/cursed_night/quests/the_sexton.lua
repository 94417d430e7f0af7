return quest {
  name = { en = "Three Days of Bells", ko = "사흘 동안의 종소리" },
  text = {
    en = "The Sexton rang for her funeral, and he has never dared to stop.",
    ko = "묘지기는 그녀의 장례에 종을 쳤고, 그 뒤로 감히 멈추지 못했다.",
  },
  epilogue = {
    en = "The bell was rung to drown her calling. Afterwards the founders had her name cut out of every book.",
    ko = "종은 그녀가 부르는 소리를 덮으려고 울린 것이었다. 그 뒤 창시자들은 모든 책에서 그녀의 이름을 오려 내게 \z
      했다.",
  },
  type = "main",
  order = 8,
  chapter = 3,
  challenge = 6,
  difficulty = "hard",
  minutes = 6,
  after = { "empty_grave" },
  stage = "cemetery",

  steps = {
    {
      id = "hut",
      text = {
        en = "Drive the mourners from the Sexton's hut",
        ko = "묘지기의 오두막에서 조문객 몰아내기",
      },
      hunt = { enemy = "blazing_candle", count = 3, place = "sextons_hut", health_factor = 1.5 },
      from = "2:00",
      lines = {
        {
          who = "narrator",
          text = {
            en = "On the table lies a bell's clapper, wrapped in twelve scarves. He has tried to keep it quiet.",
            ko = "탁자 위에 종의 추가 놓여 있다. 목도리 열두 장에 싸여 있다. 그도 조용히 해 보려 했던 것이다.",
          },
        },
      },
    },
    {
      id = "clapper",
      text = { en = "Sink the clapper in the bog", ko = "종의 추를 늪에 가라앉히기" },
      deliver = {
        sprite = "things/bell_small",
        place = "sextons_hut",
        to = "bog",
        slowdown = 0.2,
        ambush = {
          enemy = "candle_ghost",
          count = 20,
          text = {
            en = "It rings by itself, and the dead come to the service.",
            ko = "추가 저절로 울리자 죽은 이들이 예배에 모여든다.",
          },
        },
      },
      gift = { pickup = "bread" },
    },
    {
      id = "sexton",
      text = { en = "Defeat the Sexton (he comes at 20:00)", ko = "묘지기 쓰러뜨리기 (20:00에 등장)" },
      hunt = { boss = "sexton" },
      lines = {
        {
          who = "sexton",
          text = {
            en = "It's stopped. Oh, it's stopped. Now listen. There, under the wind. Do you hear her?",
            ko = "멎었다. 아아, 멎었어. 이제 들어 봐. 저기, 바람 밑에. 들리나?",
          },
        },
        {
          who = "sexton",
          text = {
            en = "She never screamed, you know. She called us by our names, one after another, in case we had just \z
              forgotten.",
            ko = "비명 같은 건 지르지 않았어. 우리 이름을 하나하나 불렀지. 그저 깜빡한 것일까 봐.",
          },
        },
        {
          who = "sexton",
          text = {
            en = "And we couldn't call back, for we'd had hers cut out of everything. Try the library. Somebody \z
              always keeps a copy.",
            ko = "우린 대답도 못 했어. 그 사람 이름을 죄다 오려 낸 뒤였으니까. 도서관에 가 봐. 사본은 누군가 꼭 \z
              남겨 두는 법이야.",
          },
        },
      },
    },
  },
  reward = { bonus = { luck = "+3%" } },
}
