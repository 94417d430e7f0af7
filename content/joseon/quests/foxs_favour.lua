local FOXES = 10

---Counts the fox spirits that are captured from now on. The flag lets her speak of them at the inn.
---@param goal Goal
local function free_foxes(goal)
  while goal.count < FOXES do
    goal:set_progress(goal.count, FOXES)
    local before = run.data.foxes or 0
    wait(0.25)
    goal:set_progress(goal.count + (run.data.foxes or 0) - before, FOXES)
    run:set_flag("foxes_freed", goal.count)
  end
  goal:succeed()
end

return quest {
  name = { en = "The Fox's Favour", ko = "구미호의 부탁" },
  text = {
    en = "The red moon has driven her kin mad, and King Yeomra holds the page with her name on it.",
    ko = "붉은 달이 그녀의 동족을 미치게 했고, 그녀의 이름이 적힌 명부는 염라대왕이 쥐고 있다.",
  },
  epilogue = {
    en = "Her page says only: fox, for now.",
    ko = "명부의 그 장에는 이렇게만 적혀 있었다. 여우, 아직은.",
  },
  difficulty = "hard",
  minutes = 20,
  needs = { gumiho_asked = true },

  steps = {
    {
      id = "foxes",
      text = {
        en = "Capture fox spirits (the bamboo forest has most)",
        ko = "여우의 혼 포획하기 (대나무 숲에 많음)",
      },
      script = free_foxes,
    },
    {
      id = "yeomra",
      text = { en = "Clear the underworld's fifth floor", ko = "저승 5층 클리어하기" },
      hunt = { boss = "yeomra" },
    },
    {
      id = "page",
      text = { en = "Take her page from the register", ko = "명부에서 그녀의 장 찢어 오기" },
      talk = {
        lines = {
          {
            who = "narrator",
            text = {
              en = "The register of the dead lies open. Her page comes away without a sound.",
              ko = "명부가 펼쳐져 있다. 그녀의 장은 소리도 없이 뜯어진다.",
            },
          },
          {
            who = "gumiho",
            text = {
              en = "You went and did it. Nobody ever goes and does it. Well: I have a bead, nine tails and no \z
                plans. Take me with you.",
              ko = "정말로 다녀왔네. 정말로 다녀오는 인간은 처음이야. 좋아. 구슬 하나, 꼬리 아홉, 할 일은 없어. \z
                나도 데려가.",
            },
          },
        },
      },
    },
  },
}
