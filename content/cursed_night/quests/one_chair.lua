return quest {
  name = { en = "One Chair, at Supper", ko = "저녁 식탁의 의자 하나" },
  text = {
    en = "Morgana comes down at the end of the night, too far gone in grief to know a friend. Then it is up to you.",
    ko = "밤의 끝에 모르가나가 내려온다. 슬픔이 너무 깊어 벗도 알아보지 못한다. 그다음은 당신에게 달렸다.",
  },
  epilogue = {
    en = "The tower remembers every night that there has been. Climb it again, and you may choose again.",
    ko = "탑은 지나간 모든 밤을 기억한다. 다시 오르면 다시 고를 수 있다.",
  },
  type = "main",
  order = 12,
  chapter = 4,
  challenge = 9,
  difficulty = "hard",
  minutes = 10,
  after = { "the_stairs" },
  stage = "witchs_tower",
  one_night = true,
  repeats = true,

  steps = {
    {
      id = "vigil",
      text = { en = "Keep watch until 15:00", ko = "15:00까지 밤을 지새우기" },
      survive = "15:00",
      gift = { pickup = "bread" },
    },
    {
      id = "morgana",
      text = {
        en = "Bring Morgana to her senses (she comes at 20:00)",
        ko = "모르가나를 정신 차리게 하기 (20:00에 등장)",
      },
      hunt = { boss = "morgana" },
    },
    {
      id = "choice",
      text = { en = "Decide how the night ends", ko = "밤을 어떻게 끝낼지 정하기" },
      dilemma = {
        lines = {
          {
            who = "narrator",
            text = {
              en = "The night drains out of her skirts. What is left is a tired young woman, sitting on the floor.",
              ko = "치맛자락에서 밤이 빠져나간다. 남은 것은 바닥에 주저앉은, 지친 젊은 여인이다.",
            },
          },
          {
            who = "morgana",
            text = {
              en = "Did I do all that? I only meant to cry a little. All those stairs, and you came up them.",
              ko = "제가 그런 건가요? 조금만 울 생각이었는데. 그 많은 계단을 올라와 주었군요.",
            },
          },
          {
            who = "morgana",
            text = {
              en = "Is that plum cake? And a ribbon from the little girl who waves?",
              ko = "그거 자두 케이크인가요? 손 흔들어 주던 아이의 리본도요?",
            },
            needs = { cake_kept = true, ribbon_left = true },
          },
          {
            who = "morgana",
            text = {
              en = "I smell plum cake. Somebody remembered that, at least.",
              ko = "자두 케이크 냄새가 나요. 그것만은 누가 기억해 주었네요.",
            },
            needs = { cake_kept = true, ribbon_left = false },
          },
          {
            who = "morgana",
            text = {
              en = "You should know the price. While I am up here, my strength feeds your fields. If I die here, \z
                it stays in them for good, and nobody need remember a thing.",
              ko = "값은 알고 정하세요. 제가 여기 있는 동안 제 힘은 밭을 먹여요. 여기서 죽으면 그 힘은 영영 밭에 \z
                남고, 누구도 아무것도 기억할 필요가 없죠.",
            },
          },
          {
            who = "morgana",
            text = {
              en = "If I come down, I shall need it back. There will be winters, and graves that stay shut. And \z
                they will all know what they did.",
              ko = "제가 내려가면 그 힘을 돌려받아야 해요. 겨울이 오고, 한번 닫힌 무덤은 열리지 않겠죠. 그리고 \z
                모두가 자기가 한 일을 알게 돼요.",
            },
          },
        },
        choices = {
          {
            text = {
              en = "End it here. No child will ever go hungry.",
              ko = "여기서 끝낸다. 어떤 아이도 굶지 않도록.",
            },
            ending = "endless_noon",
            sets = { morgana_slain = true },
            lines = {
              {
                who = "morgana",
                text = {
                  en = "Yes. I thought that it might be that. Would you turn the chair to the window? I should \z
                    like to have sat in it.",
                  ko = "네. 그럴지도 모른다고 생각했어요. 의자를 창 쪽으로 돌려 줄래요? 한 번은 앉아 보고 싶어요.",
                },
              },
            },
          },
          {
            text = {
              en = "Morgana, supper is ready. Will you come down?",
              ko = "모르가나, 저녁이 준비됐어요. 내려올래요?",
            },
            ending = "first_snow",
            sets = { invited = true },
            reward_factor = 1.5,
            lines = {
              {
                who = "morgana",
                text = {
                  en = "Oh. Is it? I'm not... my hair is a fright. Yes. Yes, please.",
                  ko = "아. 정말요? 저 아직... 머리가 엉망인데. 네. 네, 갈게요.",
                },
              },
            },
          },
        },
      },
    },
  },
  reward = { clue = "contract" },
}
