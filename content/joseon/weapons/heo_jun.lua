local resonance = require "resonance"

local HEALED_SHARE = 0.25
local VOLLEYS, NEEDLES = 12, 8

return weapon(resonance.weapon("heo_jun", {
  name = { en = "Heo Jun", ko = "허준" },
  text = {
    en = "The Mirror of Medicine: a quarter of your health returns, and needles find every sore point.",
    ko = "동의보감: 체력의 4분의 1이 돌아오고, 침이 요괴의 급소를 찾아갑니다.",
  },
  order = 103,
  stats = { damage = 14, speed = 200, duration = 0.9, pierce = 8, polarity = -1 },
  shot = { sprite = "souls/needle", radius = 4, rotates = true },

  burst = function(w, damage)
    run.player:heal(HEALED_SHARE * run.player.max_health)
    run:burst(w, { sprite = "souls/herb", count = 10, speed = 80, lifetime = 0.8 })
    for volley = 1, VOLLEYS do
      local target = w:nearest_enemy()
      run:sound("chime", volley % 5 * 2)
      for angle in fan(target and w:angle_to(target) or volley * 15, NEEDLES) do
        w:shoot { angle = angle, damage = damage }
      end
      wait(0.25)
    end
  end,
}))
