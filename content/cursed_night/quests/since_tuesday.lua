return quest {
  name = { en = "Not Since Tuesday", ko = "화요일부터 안 보여" },
  text = {
    en = "The baker's cat has been missing since Tuesday, and it has been Wednesday for a very long time.",
    ko = "빵집 고양이가 화요일부터 보이지 않는다. 그리고 수요일은 아주 오래 계속되고 있다.",
  },
  epilogue = {
    en = "The cat never turned. Every night she takes a bun to the tower, and Odo has been leaving it out for her \z
      on purpose.",
    ko = "고양이는 변한 적이 없다. 밤마다 탑에 빵을 물어다 주었고, 오도는 일부러 그 빵을 내놓고 있었다.",
  },
  order = 21,
  chapter = 1,
  challenge = 1,
  difficulty = "easy",
  minutes = 3,
  after = { "last_lamp" },
  stage = "town_square",

  trigger = {
    person = "odo",
    place = "bakery",
    lines = {
      {
        text = {
          en = "You haven't seen a cat? A proper one, ginger, with the usual number of eyes? I only ask because \z
            she owes me a bun.",
          ko = "고양이 못 봤나? 멀쩡한 놈으로, 치즈색에 눈 개수도 정상인 녀석. 그 녀석이 내 빵을 하나 가져가서 \z
            묻는 것뿐이야.",
        },
      },
    },
  },

  steps = {
    {
      id = "tracks",
      text = { en = "Follow the floury paw prints", ko = "밀가루 발자국 따라가기" },
      explore = {
        places = {
          {
            place = "florist",
            text = { en = "Paw prints, and a currant.", ko = "고양이 발자국, 그리고 건포도 한 알." },
          },
          {
            place = "carousel",
            text = {
              en = "Something ginger is riding the carousel.",
              ko = "치즈색 무언가가 회전목마를 타고 있다.",
            },
          },
        },
      },
    },
    {
      id = "catch",
      text = { en = "Catch the cat", ko = "고양이 잡기" },
      seconds = 60,
      chase = { person = "tuesday", place = "carousel", lines = { { text = { en = "Mrrp.", ko = "먀." } } } },
      failure = {
        lines = {
          {
            who = "narrator",
            text = {
              en = "She strolls back to the carousel and washes a paw. She does look a little winded.",
              ko = "고양이는 회전목마로 어슬렁어슬렁 돌아가 앞발을 핥는다. 조금 지쳐 보이기는 한다.",
            },
          },
        },
      },
    },
    {
      id = "home",
      text = { en = "Carry her home to Odo", ko = "오도에게 고양이 데려다주기" },
      deliver = {
        sprite = "people/tuesday",
        to = "bakery",
        person = "odo",
        ambush = {
          enemy = "shadow_cat",
          count = 12,
          text = {
            en = "The other cats take this personally.",
            ko = "다른 고양이들이 이 일을 가만두지 않는다.",
          },
        },
      },
      adds = { kindness = 1 },
      sets = { cat_home = true },
      lines = {
        {
          text = {
            en = "There you are, you thief. Still got the bun? You were meant to take it up the... I mean. Bad cat.",
            ko = "여기 있었구나, 이 도둑아. 빵은 그대로네? 그건 탑에 갖다... 아니, 내 말은. 못된 고양이 같으니.",
          },
        },
        {
          text = {
            en = "Somebody ought to be sending something up there, that's all. Don't tell the neighbours.",
            ko = "누군가는 저 위에 뭐라도 올려 보내야 하잖나. 그뿐이야. 이웃들한텐 말하지 말게.",
          },
        },
      },
    },
  },
  reward = {
    clue = "diary_1",
    one_of = { { pickup = "bread", weight = 3 }, { pickup = "purse", weight = 2 }, { pickup = "chest" } },
  },
}
