return quest {
  name = { en = "Waving Back", ko = "마주 흔드는 손" },
  text = {
    en = "From here she could see the whole town, and one small girl who looked up.",
    ko = "여기서는 온 마을이 내려다보였다. 그리고 위를 올려다보는 작은 아이 하나도.",
  },
  epilogue = {
    en = "She counted the nights on the wall until the wall was full. Then she counted the waves instead.",
    ko = "그녀는 벽이 다 찰 때까지 밤을 세었다. 그 뒤로는 아이가 손 흔든 횟수를 세었다.",
  },
  order = 32,
  chapter = 4,
  challenge = 6,
  type = "hidden",
  minutes = 3,
  needs = { has_ribbon = true },
  stage = "witchs_tower",

  trigger = {
    place = "window",
    lines = {
      {
        who = "narrator",
        text = {
          en = "The sill is worn into two hollows, an elbow apart. You reach for Pip's ribbon, and an owl has it \z
            out of your hand.",
          ko = "창턱이 팔꿈치 너비로 두 군데 닳아 있다. 핍의 리본을 꺼내는 순간, 올빼미가 낚아채 간다.",
        },
      },
    },
  },

  steps = {
    {
      id = "owl",
      text = { en = "Get the ribbon back from the owl", ko = "올빼미에게서 리본 되찾기" },
      hunt = { enemy = "hourglass_owl", place = "hourglasses", health_factor = 3 },
    },
    {
      id = "marks",
      text = { en = "Read her tally", ko = "그녀가 새긴 금 읽기" },
      explore = {
        places = {
          {
            place = "tally_wall",
            text = {
              en = "The last marks are not strokes. They are little hands.",
              ko = "마지막 금들은 막대가 아니다. 작은 손 모양이다.",
            },
          },
        },
      },
    },
    {
      id = "tie",
      text = { en = "Tie the ribbon to the window", ko = "창문에 리본 매기" },
      deliver = { sprite = "things/ribbon", to = "window" },
      adds = { kindness = 1 },
      lines = {
        {
          who = "narrator",
          text = {
            en = "Far below, in a cottage doorway, a very small figure jumps up and down.",
            ko = "저 아래 오두막 문간에서 아주 작은 그림자가 폴짝폴짝 뛴다.",
          },
        },
      },
    },
  },
  sets = { ribbon_left = true },
  reward = { clue = "diary_10" },
}
