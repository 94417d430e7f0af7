return quest {
  name = { en = "A Hundredweight of Stones", ko = "돌 한 짐" },
  text = {
    en = "Morgana has a grave in the cemetery. The Herald seemed to find that funny.",
    ko = "묘지에 모르가나의 무덤이 있다. 사자는 그 사실이 우스운 모양이었다.",
  },
  epilogue = {
    en = "She never cursed the town first. The founders shut her in so that no other village could have her.",
    ko = "먼저 등을 돌린 것은 그녀가 아니었다. 창시자들은 다른 마을에 빼앗길까 봐 그녀를 가두었다.",
  },
  type = "main",
  order = 7,
  chapter = 3,
  challenge = 4,
  minutes = 4,
  after = { "the_herald" },
  stage = "cemetery",

  steps = {
    {
      id = "graves",
      text = { en = "Look for Morgana's grave", ko = "모르가나의 무덤 찾기" },
      explore = {
        places = {
          {
            place = "old_graves",
            text = {
              en = "Twelve founders' tombs. Each has been turned to face away from the tower.",
              ko = "창시자 열두 명의 묘. 하나같이 탑을 등지고 있다.",
            },
          },
          {
            place = "open_grave",
            text = {
              en = "'Morgana, of no family.' The coffin is full of stones.",
              ko = "'연고 없는 모르가나.' 관에는 돌만 가득하다.",
            },
          },
        },
      },
    },
    {
      id = "bells",
      text = {
        en = "Ring the bells in the order of her story",
        ko = "그녀의 이야기 순서대로 종 울리기",
      },
      riddle = {
        place = "angel",
        guards = "mirror_ghost",
        lines = {
          {
            who = "narrator",
            text = {
              en = "Cut into the angel's plinth: 'What she healed, what we signed, what we ate, what we shot home. \z
                Ring, and one of us must answer.'",
              ko = "천사상 받침에 새겨져 있다. '그녀가 고친 것, 우리가 맺은 것, 우리가 먹은 것, 우리가 지른 것. \z
                울려라, 우리 중 하나가 답하리니.'",
            },
          },
          {
            who = "narrator",
            text = {
              en = "Stand at a bell for a moment to ring it.",
              ko = "종 앞에 잠시 서 있으면 종이 울린다.",
            },
          },
        },
        options = {
          { id = "feast", name = { en = "Feast", ko = "잔치" }, sprite = "things/bell_small", sound = "chime_3" },
          { id = "fever", name = { en = "Fever", ko = "열병" }, sprite = "things/bell_small", sound = "chime_1" },
          { id = "bolt", name = { en = "Bolt", ko = "빗장" }, sprite = "things/bell_small", sound = "chime_4" },
          {
            id = "promise",
            name = { en = "Promise", ko = "약속" },
            sprite = "things/bell_small",
            sound = "chime_2",
          },
        },
        answer = { "fever", "promise", "feast", "bolt" },
        hints = {
          { en = "Healed, signed, ate, shot home.", ko = "고치고, 맺고, 먹고, 질렀다." },
          { en = "It began with a sickness, and ended at a door.", ko = "병으로 시작해 문에서 끝났다." },
          { en = "Fever, Promise, Feast, Bolt.", ko = "열병, 약속, 잔치, 빗장." },
        },
        hint_seconds = 15,
      },
    },
    {
      id = "confession",
      text = { en = "Get the truth from the founder's ghost", ko = "창시자의 유령에게서 진실 듣기" },
      negotiate = {
        person = "founder",
        place = "angel",
        sway = 3,
        rounds = {
          {
            lines = {
              {
                text = {
                  en = "Who rang? I am Aldous Grimholt, first of the twelve, and I have nothing to say. It was a \z
                    very long time ago.",
                  ko = "누가 울렸느냐? 나는 열둘 중 첫째, 올더스 그림홀트다. 할 말은 없다. 아주 오래전 일이야.",
                },
              },
            },
            choices = {
              { text = { en = "It is still the same night.", ko = "아직도 그날 밤이에요." }, sway = 1 },
              {
                text = {
                  en = "Take my hand, and feel how cold it is.",
                  ko = "제 손을 잡아 보세요. 얼마나 찬지.",
                },
                sway = 2,
                price = { health = 0.3 },
              },
              {
                text = { en = "Speak, you old thief.", ko = "말해, 이 늙은 도둑아." },
                adds = { kindness = -1 },
              },
            },
          },
          {
            lines = {
              {
                text = {
                  en = "You never saw a winter. I buried two daughters in one. Would you have let her walk off to \z
                    the next village?",
                  ko = "너는 겨울을 모른다. 나는 한 겨울에 딸 둘을 묻었어. 너라면 그 여자가 옆 마을로 떠나게 \z
                    두었겠느냐?",
                },
              },
            },
            choices = {
              { text = { en = "I would have been afraid too.", ko = "저라도 무서웠을 거예요." }, sway = 1 },
              {
                text = { en = "Here, for your daughters' candles.", ko = "따님들 초 값에 보태세요." },
                sway = 2,
                price = { currency = 15 },
              },
              { text = { en = "Yes.", ko = "네." } },
            },
          },
          {
            lines = {
              {
                text = {
                  en = "And if I say it aloud, what then? They will pull down my statue.",
                  ko = "내가 그걸 입 밖에 내면 어찌 되느냐? 사람들이 내 동상을 끌어내릴 텐데.",
                },
              },
            },
            choices = {
              { text = { en = "They will. Say it anyway.", ko = "그러겠죠. 그래도 말하세요." }, sway = 1 },
              {
                text = { en = "Nobody need ever know.", ko = "아무도 모르게 할게요." },
                sway = 2,
                sets = { founders_shielded = true },
              },
            },
          },
        },
      },
      sets = { founder_confessed = true },
      reward_factor = 1.3,
      lines = {
        {
          text = {
            en = "We betrayed her first. She asked for a chair, and we gave her a staircase and a bolt. I carried \z
              the lamp. She thanked me for it.",
            ko = "우리가 먼저 배신했다. 그 사람은 의자 하나를 청했는데 우리는 계단과 빗장을 주었지. 등불은 내가 \z
              들었다. 고맙다고 하더구나.",
          },
        },
      },
      failure = {
        result = "partial",
        lines = {
          {
            text = {
              en = "No. Ask the Sexton, if you must. He was paid to hear nothing, and he heard it all.",
              ko = "못 한다. 정 알고 싶거든 묘지기에게 물어라. 아무것도 듣지 않는 값을 받고는 전부 들은 자니까.",
            },
          },
        },
      },
    },
  },
  reward = { clue = "mural_3" },
}
