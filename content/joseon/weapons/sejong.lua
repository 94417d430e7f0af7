local resonance = require "resonance"

local LETTERS, DRAWN_LETTERS = 28, 8 -- the alphabet had 28 when it was proclaimed

return weapon(resonance.weapon("sejong", {
  name = { en = "King Sejong", ko = "세종대왕" },
  text = {
    en = "The Proper Sounds: twenty-eight letters wheel outward, and every bead comes to you.",
    ko = "훈민정음: 스물여덟 글자가 소용돌이치며 퍼지고, 구슬이 모두 모여듭니다.",
  },
  order = 104,
  stats = { damage = 11, duration = 3.5, knockback = 6, polarity = 1 },
  shot = { radius = 8, motion = "orbit", distance = 14, speed = 30, turn = 130, light = 18, glow = "#FEE761" },

  burst = function(w, damage)
    for letter = 0, LETTERS - 1 do
      if letter % 4 == 0 then run:sound("chime", letter // 2) end
      w:shoot { sprite = "souls/letter_" .. letter % DRAWN_LETTERS + 1, angle = letter * 137.5, damage = damage }
      wait(0.06)
    end
    wait(w.duration / 2)
    run.player:attract()
  end,
}))
