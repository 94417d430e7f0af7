local sighting = require "sighting"

local RANGE, POINT_BLANK, POINT_BLANK_FACTOR = 160, 56, 1.5

return weapon {
  name = { en = "Horn Bow", ko = "각궁" },
  text = {
    en = "Yang. Shoots through to the biggest prey. Harder up close.",
    ko = "[양] 가장 큰 사냥감을 노려 꿰뚫습니다. 가까울수록 강합니다.",
  },
  icon = "icons/bow",
  hit_sprite = "hits/pierce",
  order = 3,
  sound = "bow",
  stats = { damage = 18, cooldown = 1.2, amount = 1, speed = 300, duration = 0.6, pierce = 5, polarity = 1 },
  levels = {
    [2] = { damage = 2 },
    [3] = { amount = 1 },
    [4] = { pierce = 3, damage = 1 },
    [5] = { damage = 2 },
    [6] = { amount = 1 },
    [7] = { pierce = 4 },
    [8] = { damage = 4 },
  },
  shot = { sprite = "shots/arrow", radius = 4, rotates = true },
  shots = { full_draw = { sprite = "shots/arrow_full_draw", radius = 5, rotates = true, knockback = 10 } },

  fire = function(w)
    for _ = 1, w.amount do
      local prey = sighting.biggest(w, RANGE)
      if not prey then return end
      if w:distance_to(prey) <= POINT_BLANK then
        w:shoot { shot = "full_draw", angle = w:angle_to(prey), damage = w.damage * POINT_BLANK_FACTOR }
      else
        w:shoot { angle = w:angle_to(prey) }
      end
      wait(0.16)
    end
  end,
}
