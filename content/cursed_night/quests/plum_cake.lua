return quest {
  name = { en = "Plum Cake", ko = "자두 케이크" },
  text = {
    en = "Mrs. Plum has her grandmother's recipe, headed only 'Her favourite'. She has never dared to bake it.",
    ko = "플럼 부인에게는 할머니의 조리법이 있다. 제목은 '그이가 좋아하던 것'뿐이다. 감히 구워 본 적은 없다.",
  },
  epilogue = {
    en = "Mrs. Plum's grandmother baked the cake for the feast, and it was the cake that got Morgana up the stairs.",
    ko = "잔치의 케이크를 구운 것은 플럼 부인의 할머니였다. 모르가나는 그 케이크 때문에 계단을 올랐다.",
  },
  order = 23,
  chapter = 2,
  challenge = 3,
  minutes = 4,
  after = { "other_wakers" },
  stage = "town_square",

  trigger = {
    person = "plum",
    place = "cottages",
    from = "2:00",
    lines = {
      {
        text = {
          en = "I've a mind to bake, dear, and the shops are all biting. Would you pop out for a few things?",
          ko = "빵을 좀 구울까 하는데 가게마다 물어뜯으니 원. 몇 가지만 구해다 주겠니?",
        },
      },
    },
  },

  steps = {
    {
      id = "basket",
      text = { en = "Fetch the ingredients", ko = "재료 구해 오기" },
      collect = {
        sprite = "things/basket",
        items = {
          {
            place = "farm",
            text = {
              en = "Three eggs. Only one of them is growling.",
              ko = "달걀 세 개. 으르렁대는 것은 하나뿐이다.",
            },
          },
          {
            place = "pond",
            text = {
              en = "Plums, from a tree that somebody once planted for the children.",
              ko = "자두. 누군가 아이들을 위해 심은 나무에서 땄다.",
            },
          },
        },
      },
    },
    {
      id = "oven",
      text = { en = "Keep the loaves away while it bakes", ko = "케이크가 익는 동안 빵들 막기" },
      defend = {
        person = "plum",
        place = "cottages",
        seconds = 35,
        raiders = "twisted_bread",
        per_second = 0.25,
        lines = {
          {
            text = {
              en = "In it goes. The bread will be jealous, mind.",
              ko = "자, 넣는다. 빵들이 샘을 낼 게야.",
            },
          },
        },
      },
      failure = {
        result = "lasting",
        sets = { cake_burnt = true },
        lines = {
          {
            text = {
              en = "Flat as a doormat, and that was the last of the sugar. Never mind, dear. Perhaps it was never \z
                ours to bake.",
              ko = "발 매트처럼 납작해졌구나. 설탕도 그게 마지막이었는데. 괜찮다, 얘야. 애초에 우리가 구울 자격이 \z
                없었는지도 모르지.",
            },
          },
        },
      },
    },
    {
      id = "slice",
      text = { en = "Decide who the cake is for", ko = "케이크의 임자 정하기" },
      dilemma = {
        person = "plum",
        place = "cottages",
        lines = {
          {
            text = {
              en = "They put Gran's cake at the top of the tower, so that she would smell it from the stairs. Gran \z
                never baked again.",
              ko = "그 사람들이 할머니의 케이크를 탑 꼭대기에 놓았단다. 계단에서 냄새를 맡으라고. 할머니는 그 뒤로 \z
                다시는 굽지 않으셨어.",
            },
          },
          {
            text = {
              en = "It would put you right for the whole night. Or it would keep, if you know of anyone who is \z
                owed one.",
              ko = "먹으면 오늘 밤은 끄떡없을 게다. 아니면 두어도 상하진 않아. 케이크를 받아야 할 사람을 안다면 \z
                말이다.",
            },
          },
        },
        choices = {
          {
            text = { en = "Eat it now. The night is long.", ko = "지금 먹는다. 밤은 길다." },
            gift = { pickup = "chest", experience = 150 },
          },
          {
            text = { en = "Keep it for her.", ko = "그녀를 위해 남겨 둔다." },
            sets = { cake_kept = true },
            adds = { kindness = 1 },
            reward_factor = 1.5,
          },
        },
      },
    },
  },
  reward = { paid_with = "the_stairs" },
}
