local LISTENING_SECONDS, LISTENING_DISTANCE = 8, 36

---Seconds spent beside the well add up, even over several nights.
---@param goal Goal
local function listen(goal)
  local well = goal:place "well"
  goal:mark(well)
  while goal.count < LISTENING_SECONDS do
    local is_near = run.player:distance_to(well) < LISTENING_DISTANCE
    goal:set_progress(goal.count + (is_near and 0.25 or 0), LISTENING_SECONDS)
    wait(0.25)
  end
  goal:succeed()
end

return quest {
  name = { en = "What the Well Wants", ko = "우물의 소원" },
  text = {
    en = "Everyone in Everhollow has wished at this well. Nobody has ever asked what it would like.",
    ko = "에버홀로우 사람은 누구나 이 우물에 소원을 빌었다. 우물의 소원을 물어본 사람은 없다.",
  },
  epilogue = {
    en = "For three hundred years the well has heard the same wish from everyone: not to have done it.",
    ko = "삼백 년 동안 우물은 모두에게서 같은 소원을 들었다. 그 일을 하지 않았기를.",
  },
  order = 31,
  chapter = 2,
  challenge = 3,
  type = "hidden",
  minutes = 2,
  after = { "last_lamp" },
  stage = "town_square",

  trigger = {
    place = "well",
    lines = {
      {
        who = "narrator",
        text = {
          en = "A long way down, something clears its throat.",
          ko = "저 깊은 아래에서 무언가가 목을 가다듬는다.",
        },
      },
    },
  },

  steps = {
    {
      id = "listen",
      text = { en = "Stay by the well, and listen", ko = "우물가에 머물며 귀 기울이기" },
      script = listen,
      lines = {
        {
          who = "narrator",
          text = {
            en = "'I am so full of other people's wishes,' says the well. 'The cats fish them out and play with \z
              them. I should like them back.'",
            ko = "'남의 소원으로 속이 꽉 찼어.' 우물이 말한다. '고양이들이 건져다 가지고 노는구나. 돌려받고 싶다.'",
          },
        },
      },
    },
    {
      id = "wishes",
      text = {
        en = "Get the wishes back from the shadow cats",
        ko = "그림자 고양이에게서 소원 되찾기",
      },
      collect = {
        sprite = "pickups/shard",
        dropped_by = "shadow_cat",
        chance = 0.25,
        items = {
          {
            text = {
              en = "'I wish that I had not asked for more fiddles.'",
              ko = "'악사를 더 부르자고 하지 말걸.'",
            },
          },
          { text = { en = "'I wish that I had left the table.'", ko = "'그 자리에서 일어날걸.'" } },
          {
            text = {
              en = "'I wish that I knew what I am sorry for.'",
              ko = "'내가 뭘 미안해하는지 알았으면.'",
            },
          },
        },
      },
    },
    {
      id = "drop",
      text = { en = "Drop them back in", ko = "소원을 우물에 돌려주기" },
      deliver = { sprite = "pickups/shard", to = "well" },
      lines = {
        {
          who = "narrator",
          text = {
            en = "'Thank you. Have something that somebody dropped.'",
            ko = "'고맙구나. 누가 빠뜨린 것 하나 가져가렴.'",
          },
        },
      },
    },
  },
  reward = {
    clue = "mural_6",
    one_of = { { pickup = "chest" }, { currency = 50 }, { pickup = "magnet", experience = 100 } },
  },
}
