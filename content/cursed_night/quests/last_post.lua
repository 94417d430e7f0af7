return quest {
  name = { en = "The Last Post", ko = "마지막 우편" },
  text = {
    en = "Tuck the postboy has one letter left in his bag, and will do anything rather than deliver it.",
    ko = "우편배달부 턱의 가방에는 편지가 딱 한 통 남아 있다. 그는 그것만 빼고 뭐든 할 기세다.",
  },
  epilogue = {
    en = "It was Morgana's answer to the founders' invitation: 'I should love to.' Tuck had carried the invitation \z
      himself.",
    ko = "창시자들의 초대에 모르가나가 보낸 답장이었다. '기꺼이 갈게요.' 그 초대장을 배달한 것도 턱이었다.",
  },
  order = 22,
  chapter = 2,
  challenge = 3,
  minutes = 4,
  after = { "lords_chair" },
  stage = "town_square",

  trigger = {
    person = "tuck",
    place = "south_gate",
    lines = {
      {
        text = {
          en = "Nothing's ever caught me, not even a birthday. Race you! If you win, you get a prize. The prize is \z
            a job.",
          ko = "난 아무한테도 안 잡혀. 나이한테도. 달리기 하자! 이기면 상을 줄게. 상은 일거리야.",
        },
      },
    },
  },

  steps = {
    {
      id = "race",
      text = { en = "Beat Tuck round his route", ko = "턱보다 먼저 배달 길 돌기" },
      race = {
        person = "tuck",
        place = "south_gate",
        sprite = "things/flag",
        through = { "cottages", "fountain", "florist" },
        speed = 50,
      },
      lines = {
        {
          text = {
            en = "I had a stone in my shoe. Here's your prize. It's for his lordship, care of the clock tower, and \z
              it doesn't like being bitten.",
            ko = "신발에 돌이 들어가서 그래. 자, 상이야. 시계탑 편으로 영주님께 가는 건데, 물리면 찢어지니까 조심해.",
          },
        },
      },
      failure = {
        lines = {
          {
            text = {
              en = "Slowcoach! Back to the gate, and I'll go easier on you.",
              ko = "느림보! 남문으로 와. 이번엔 좀 봐줄게.",
            },
          },
        },
      },
    },
    {
      id = "letter",
      text = {
        en = "Take the letter to the clock tower in one piece",
        ko = "편지를 찢기지 않게 시계탑까지 배달하기",
      },
      deliver = {
        sprite = "things/letter",
        to = "clock_tower",
        hits = 5,
        ambush = {
          enemy = "twisted_bread",
          count = 6,
          text = { en = "Something has smelt the sealing wax.", ko = "무언가가 봉랍 냄새를 맡았다." },
        },
      },
      failure = {
        result = "lasting",
        next = "scraps",
        lines = {
          {
            who = "narrator",
            text = {
              en = "The letter comes apart, and the wind takes it.",
              ko = "편지가 찢어져 바람에 날아간다.",
            },
          },
        },
      },
    },
    {
      id = "open",
      text = { en = "Decide what to do with the letter", ko = "편지를 어떻게 할지 정하기" },
      dilemma = {
        lines = {
          {
            who = "narrator",
            text = {
              en = "The letter box has been nailed shut for centuries. The envelope smells of thyme.",
              ko = "우편함은 수백 년째 못질이 되어 있다. 봉투에서 백리향 냄새가 난다.",
            },
          },
        },
        choices = {
          {
            text = { en = "Read it, though it is not yours.", ko = "남의 편지지만 읽어 본다." },
            gift = { clue = "mural_2" },
            lines = {
              {
                who = "narrator",
                text = {
                  en = "'Dear friends, I should love to. I have never been to a feast. I shall wear the green. M.'",
                  ko = "'벗들에게. 기꺼이 갈게요. 잔치는 처음이에요. 초록 옷을 입고 갈게요. M.'",
                },
              },
            },
          },
          {
            text = {
              en = "Prise the box open, and post it unread.",
              ko = "우편함을 뜯어 열고, 읽지 않은 채 넣는다.",
            },
            price = { health = 0.2 },
            reward_factor = 1.4,
            adds = { kindness = 1 },
          },
        },
      },
      next = "report",
    },
    {
      id = "scraps",
      text = { en = "Gather the scraps", ko = "찢어진 조각 모으기" },
      collect = {
        sprite = "things/page",
        items = {
          { text = { en = "'...should love to...'", ko = "'...기꺼이 갈게요...'" } },
          { text = { en = "'...never been to a feast...'", ko = "'...잔치는 처음이에요...'" } },
        },
      },
    },
    {
      id = "report",
      text = { en = "Tell Tuck that it is done", ko = "턱에게 알리기" },
      talk = {
        person = "tuck",
        place = "inn",
        lines = {
          {
            text = {
              en = "I took her the invitation, see. She gave me a plum. I thought that if her answer never \z
                arrived, the feast couldn't have happened.",
              ko = "그 초대장, 내가 갖다줬거든. 자두도 하나 받았어. 답장이 도착하지 않으면 잔치도 없던 일이 될 줄 \z
                알았어.",
            },
          },
          {
            text = {
              en = "Bag's empty. Feels odd. Thanks.",
              ko = "가방이 비었네. 기분 이상하다. 고마워.",
            },
          },
        },
      },
    },
  },
  sets = { post_delivered = true },
  reward = { bonus = { move_speed = "+2%" } },
}
