local stance = require "stance"

local REACH, BREATH_SECONDS = 84, 0.3

return weapon {
  name = { en = "Wind Horn", ko = "풍각" },
  text = {
    en = "Yin. A wide gale drives foes back. Stand to blow behind too.",
    ko = "[음] 넓은 바람으로 적을 밀어냅니다. 멈춰 서면 뒤로도 붑니다.",
  },
  icon = "icons/wind_horn",
  hit_sprite = "hits/gust",
  order = 7,
  sound = "wind_horn",
  stats = { damage = 12, cooldown = 1.9, amount = 1, knockback = 10, polarity = -1 },
  levels = {
    [2] = { damage = 2 },
    [3] = { amount = 1, damage = 1 },
    [4] = { area = 0.1, damage = 2 },
    [5] = { damage = 3 },
    [6] = { area = 0.1, damage = 6 },
    [7] = { cooldown = -0.2 },
    [8] = { damage = 4 },
  },
  shot = {
    sprite = "shots/wind_horn",
    rotates = true,
    motion = "attached",
    shape = "arc",
    radius = REACH,
    arc = 70,
    lifetime = 0.36,
    status = { id = "windswept", seconds = 1 },
  },

  equip = stance.watch,

  fire = function(w)
    for _ = 1, w.amount do
      local angle = w:aim(REACH * w.area)
      w:zone { angle = angle }
      if stance.is_rooted(w) then w:zone { angle = angle + 180 } end
      wait(BREATH_SECONDS)
    end
  end,
}
