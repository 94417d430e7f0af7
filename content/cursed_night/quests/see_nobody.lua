return quest {
  name = { en = "See Nobody", ko = "'아무개' 항목을 보라" },
  text = {
    en = "Every good thing in Everhollow was taught by somebody, and the catalogue says that it was Nobody.",
    ko = "에버홀로우의 좋은 것은 모두 누군가가 가르쳐 준 것인데, 목록에는 '아무개'라고만 적혀 있다.",
  },
  epilogue = {
    en = "A name can be cut from a book, but the letters have to go somewhere. Ivy has put them back in order.",
    ko = "책에서 이름을 오려 낼 수는 있어도 글자는 어딘가에 남는다. 아이비가 그것을 제자리에 돌려놓았다.",
  },
  type = "main",
  order = 9,
  chapter = 3,
  challenge = 5,
  minutes = 4,
  after = { "the_sexton" },
  stage = "silent_library",

  steps = {
    {
      id = "ivy",
      text = { en = "Ask at the front desk", ko = "안내 데스크에 물어보기" },
      talk = {
        person = "ivy",
        place = "front_desk",
        lines = {
          {
            text = {
              en = "Shh! Sorry. Habit. I'm Ivy, the under-librarian. You want the Morg... the Mor... You see? It \z
                won't even be said in here.",
              ko = "쉿! 아, 미안해요. 버릇이라. 보조 사서 아이비예요. 찾으시는 게 모르... 모... 보셨죠? 여기선 \z
                말도 안 나와요.",
            },
          },
          {
            text = {
              en = "The books swallowed the clippings. Knock a few out of the air for me, the flying ones, and \z
                then we'll need the one book that he chained up.",
              ko = "오려 낸 조각은 책들이 삼켰어요. 날아다니는 녀석들을 좀 떨어뜨려 주세요. 그다음엔 그분이 사슬로 \z
                묶어 둔 책이 필요해요.",
            },
          },
        },
      },
    },
    {
      id = "clippings",
      text = {
        en = "Knock the clippings out of flying tomes",
        ko = "날아다니는 책에서 오려 낸 조각 얻기",
      },
      collect = {
        sprite = "things/page",
        dropped_by = "flying_tome",
        chance = 0.35,
        items = {
          {
            text = {
              en = "'...who showed us that willow bark eases pain...'",
              ko = "'...버드나무 껍질이 통증을 덜어 준다고 알려 준...'",
            },
          },
          {
            text = {
              en = "'...to whom this book of first letters is dedicated...'",
              ko = "'...이 첫 글자 책을 바치는...'",
            },
          },
          {
            text = {
              en = "'...our dear friend, who laughs like a gate...'",
              ko = "'...삐걱대는 대문처럼 웃는 우리의 소중한 벗...'",
            },
          },
        },
      },
    },
    {
      id = "register",
      text = { en = "Take the chained register", ko = "사슬에 묶인 명부 가져오기" },
      sneak = {
        place = "chained_book",
        sprite = "shots/book",
        guards = "paper_knight",
        count = 4,
        health_factor = 2,
        unseen = { reward_factor = 1.4, sets = { light_fingers = true } },
        seen = { sets = { archivist_warned = true } },
      },
    },
    {
      id = "press",
      text = { en = "Bring it to Ivy at the printing press", ko = "인쇄기 앞의 아이비에게 가져가기" },
      deliver = { sprite = "shots/book", to = "printing_press", person = "ivy" },
      lines = {
        {
          text = {
            en = "Seven letters, and they fit the hole exactly. Morgana. Oh! It comes out. Morgana, Morgana, Morgana!",
            ko = "글자가 구멍에 꼭 맞아요. 모르가나. 어머! 말이 나오네. 모르가나, 모르가나, 모르가나!",
          },
        },
        {
          text = {
            en = "He knows that we have it; half the knights saw you. So we may as well do the really forbidden \z
              thing.",
            ko = "우리가 가져간 건 그분도 아세요. 기사 절반이 봤으니까. 이왕 이렇게 된 거, 진짜 금지된 일을 하죠.",
          },
          needs = { archivist_warned = true },
        },
        { text = { en = "I am going to correct the catalogue.", ko = "목록을 고쳐 쓸 거예요." } },
      },
    },
  },
  reward = { clue = "diary_6" },
}
