return quest {
  name = { en = "Overdue", ko = "연체" },
  text = {
    en = "One book has been out for three hundred years. Ivy would like it back before closing time.",
    ko = "삼백 년째 대출 중인 책이 한 권 있다. 아이비는 문 닫기 전에 돌려받고 싶어 한다.",
  },
  epilogue = {
    en = "The borrower was the Archivist, aged six. It was the reader from which Morgana taught him, and he never \z
      cut that one.",
    ko = "빌려 간 사람은 여섯 살의 기록관이었다. 모르가나가 글을 가르쳐 준 책이었고, 그 책만은 오리지 않았다.",
  },
  order = 25,
  chapter = 3,
  challenge = 5,
  difficulty = "hard",
  minutes = 4,
  after = { "see_nobody" },
  stage = "silent_library",
  one_night = true,

  trigger = {
    person = "tuck",
    place = "doors",
    lines = {
      {
        text = {
          en = "Overdue notice, from Miss Ivy! Only there's no address, just a riddle, and I don't do reading. It \z
            has to be tonight; the ink fades.",
          ko = "아이비 누나가 보낸 연체 통지서야! 근데 주소는 없고 수수께끼뿐인데 난 글은 안 읽거든. 오늘 밤 안에 \z
            해야 돼. 잉크가 날아가니까.",
        },
      },
    },
  },

  steps = {
    {
      id = "riddle",
      text = { en = "Work out where the book is", ko = "책이 있는 곳 알아내기" },
      riddle = {
        place = "orrery",
        mistakes = 3,
        guards = "ink_blot",
        lines = {
          {
            who = "narrator",
            text = {
              en = "'First what opens and is no door. Then what is lit and is no window. Last what is turned and \z
                is no key.' Stand at a thing to choose it.",
              ko = "'처음은 열리되 문이 아닌 것. 다음은 밝히되 창이 아닌 것. 끝은 넘기되 고개가 아닌 것.' 물건 \z
                앞에 서 있으면 고를 수 있다.",
            },
          },
        },
        options = {
          { id = "key", name = { en = "Key", ko = "열쇠" }, sprite = "things/key", sound = "chime_4" },
          { id = "page", name = { en = "Page", ko = "책장" }, sprite = "things/page", sound = "chime_3" },
          { id = "letter", name = { en = "Envelope", ko = "봉투" }, sprite = "things/letter", sound = "chime_1" },
          { id = "ribbon", name = { en = "Ribbon", ko = "리본" }, sprite = "things/ribbon", sound = "chime_4" },
          { id = "lantern", name = { en = "Lantern", ko = "등불" }, sprite = "things/lantern", sound = "chime_2" },
        },
        answer = { "letter", "lantern", "page" },
        hints = {
          { en = "What opens, what is lit, what is turned.", ko = "여는 것, 밝히는 것, 넘기는 것." },
          {
            en = "All that you need to read the post in bed.",
            ko = "잠자리에서 편지를 읽을 때 필요한 것들.",
          },
          { en = "Envelope, Lantern, Page.", ko = "봉투, 등불, 책장." },
        },
        hint_seconds = 15,
      },
      lines = {
        {
          who = "narrator",
          text = {
            en = "Reading under the blankets: the children's corner.",
            ko = "이불 속에서 읽는 책. 어린이 열람실이다.",
          },
        },
      },
    },
    {
      id = "corner",
      text = {
        en = "Reach the children's corner before the ink fades",
        ko = "잉크가 날아가기 전에 어린이 열람실에 닿기",
      },
      seconds = 45,
      explore = {
        places = {
          {
            place = "childrens_corner",
            text = {
              en = "Under the smallest cushion: 'A Is for Angelica'. Not a page is cut.",
              ko = "제일 작은 방석 밑에 '가나다 약초책'이 있다. 한 장도 오려지지 않았다.",
            },
          },
        },
      },
      failure = {
        result = "partial",
        lines = {
          {
            who = "narrator",
            text = {
              en = "The notice has gone blank. But a small, well-loved book slides out to you by itself.",
              ko = "통지서가 백지가 되었다. 그런데 손때 묻은 작은 책 한 권이 저절로 미끄러져 나온다.",
            },
          },
        },
      },
    },
    {
      id = "return",
      text = { en = "Return it to the front desk", ko = "안내 데스크에 반납하기" },
      deliver = {
        sprite = "shots/book",
        to = "front_desk",
        ambush = {
          enemy = "flying_tome",
          count = 16,
          text = {
            en = "The other books want to know why that one was spared.",
            ko = "다른 책들이 왜 그 책만 무사한지 따지러 온다.",
          },
        },
      },
      adds = { kindness = 1 },
      lines = {
        {
          who = "narrator",
          text = {
            en = "Inside the cover, in a child's hand: 'Miss Morgana says I am not slow, I am thorough.'",
            ko = "표지 안쪽에 아이 글씨가 있다. '모르가나 선생님이 나는 느린 게 아니라 꼼꼼한 거랬다.'",
          },
        },
      },
    },
  },
  reward = { clue = "mural_5", bonus = { magnet = "+5%" } },
}
