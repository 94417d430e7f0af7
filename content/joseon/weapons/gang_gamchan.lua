local resonance = require "resonance"

local WAVES, CREST_HEIGHT = 3, 30

return weapon(resonance.weapon("gang_gamchan", {
  name = { en = "Gang Gam-chan", ko = "강감찬" },
  text = {
    en = "The Broken Dam: a river sweeps the horde away, the way that you face.",
    ko = "흥화진의 물길: 둑을 터뜨려 바라보는 쪽으로 요괴를 쓸어 냅니다.",
  },
  order = 102,
  stats = { damage = 34, speed = 210, duration = 1.9, knockback = 26, polarity = -1 },
  shot = { sprite = "souls/wave", radius = 15, rotates = true, pierce = math.huge },

  burst = function(w, damage)
    local is_leftward = math.abs(w.angle) > 90
    for _ = 1, WAVES do
      local view = run.camera
      local x = is_leftward and view.right + 16 or view.left - 16
      run:sound "flood"
      for y = view.top + CREST_HEIGHT / 2, view.bottom, CREST_HEIGHT do
        w:shoot { x = x, y = y, angle = is_leftward and 180 or 0, damage = damage }
      end
      wait(0.7)
    end
  end,
}))
