return quest {
  name = { en = "It Need Not Be a Good Chair", ko = "좋은 의자가 아니어도 돼요" },
  text = {
    en = "It is a new day, the first in three hundred years, and there is a guest coming to supper.",
    ko = "삼백 년 만에 처음 맞는 새날이다. 그리고 저녁에 손님이 온다.",
  },
  epilogue = { en = "Paid in full.", ko = "모두 갚았음." },
  type = "main",
  order = 13,
  chapter = 5,
  challenge = 1,
  difficulty = "easy",
  minutes = 5,
  needs = { invited = true },
  stage = "everhollow_day",
  one_night = true,
  repeats = true,

  steps = {
    {
      id = "lay",
      text = { en = "Fetch what the table lacks", ko = "식탁에 모자란 것 가져오기" },
      collect = {
        sprite = "things/basket",
        items = {
          {
            place = "bakery",
            text = {
              en = "Forty loaves, and not one of them has been out.",
              ko = "빵 마흔 개. 밖에 나갔다 온 것은 하나도 없다.",
            },
          },
          {
            place = "florist",
            text = {
              en = "Roses. One is wilting, and the florist is delighted.",
              ko = "장미. 한 송이가 시들고 있고, 꽃집 주인은 기뻐서 어쩔 줄 모른다.",
            },
          },
          {
            place = "inn",
            text = {
              en = "The best ale, and also the second-best.",
              ko = "제일 좋은 맥주, 그리고 둘째로 좋은 맥주.",
            },
          },
        },
      },
    },
    {
      id = "chair",
      text = { en = "Set the chair at the table", ko = "식탁에 의자 놓기" },
      deliver = { sprite = "things/chair", place = "toy_shop", to = "supper_table" },
    },
    {
      id = "guest",
      text = { en = "Walk Morgana to supper", ko = "모르가나를 저녁 식탁으로 모시기" },
      escort = {
        person = "morgana",
        place = "plum_tree",
        to = "supper_table",
        lines = {
          {
            text = {
              en = "I planted this from a stone. I got this far, and then my knees went. What if they only stare?",
              ko = "이 나무는 제가 씨앗으로 심은 거예요. 여기까지 왔는데 다리가 풀렸어요. 다들 쳐다보기만 하면 \z
                어쩌죠?",
            },
          },
          {
            who = "player",
            text = { en = "Then we'll stare back. Come on.", ko = "그럼 우리도 쳐다봐 주죠. 가요." },
          },
        },
      },
    },
    {
      id = "sit",
      text = { en = "Sit down", ko = "자리에 앉기" },
      talk = {
        lines = {
          {
            who = "wick",
            text = {
              en = "The third leaf on the left is wrong. I could do you a better one. I could do you a hundred.",
              ko = "왼쪽 셋째 잎은 잘못 새겼어요. 더 좋은 걸로 만들어 드릴 수 있어요. 백 개라도요.",
            },
          },
          {
            who = "morgana",
            text = {
              en = "Little Wick. You found me. That was a very long game.",
              ko = "꼬마 윅. 드디어 찾았구나. 참 긴 숨바꼭질이었어.",
            },
          },
          {
            who = "pip",
            text = {
              en = "You're next to me. You get the big spoon. And I'm SEVEN.",
              ko = "언니는 내 옆이야. 큰 숟가락은 언니 거. 그리고 나 이제 일곱 살이다!",
            },
          },
        },
      },
      ending = "supper",
    },
  },
}
