local sighting = require "sighting"

local RANGE, SPREAD_DEGREES = 160, 56

---@param rocket Shot
local function explode(rocket) rocket.weapon:zone { shot = "blast", x = rocket.x, y = rocket.y } end

return weapon {
  name = { en = "Singijeon", ko = "신기전" },
  text = {
    en = "Yang. A rack of rocket arrows roars off, and each explodes.",
    ko = "[양] 화차의 불화살이 잇달아 날아가 하나하나 폭발합니다.",
  },
  icon = "icons/singijeon",
  hit_sprite = "hits/ember",
  order = 15,
  evolves_from = { weapon = "bow", passive = "quiver" },
  stats = { damage = 27, cooldown = 1.9, amount = 10, speed = 70, duration = 0.65, pierce = 2, polarity = 1 },
  shot = { sprite = "shots/singijeon", radius = 4, rotates = true, acceleration = 420, on_expire = explode },
  shots = { blast = { sprite = "shots/powder_blast", radius = 15, lifetime = 0.25, light = 26, glow = "#F77622" } },

  fire = function(w)
    local prey = sighting.biggest(w, RANGE)
    if not prey then return end
    run:sound("bow", -5)
    for _ = 1, w.amount do
      w:shoot { angle = w:angle_to(prey) + (math.random() - 0.5) * SPREAD_DEGREES }
      wait(0.05)
    end
  end,
}
