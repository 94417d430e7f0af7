local stance = require "stance"

local REACH = 70

return weapon {
  name = { en = "Hwando", ko = "환도" },
  text = {
    en = "Yang. A half-moon cut. On the run, a long thrust follows.",
    ko = "[양] 반달처럼 벱니다. 달리는 중에는 길게 찌르기가 이어집니다.",
  },
  icon = "icons/hwando",
  hit_sprite = "hits/cut",
  order = 2,
  sound = "hwando",
  stats = { damage = 13, cooldown = 1.25, amount = 1, knockback = 6, polarity = 1 },
  levels = {
    [2] = { damage = 3 },
    [3] = { area = 0.1, damage = 8 },
    [4] = { cooldown = -0.15, damage = 3 },
    [5] = { damage = 5 },
    [6] = { amount = 1, damage = 1 },
    [7] = { area = 0.15, damage = 3 },
    [8] = { cooldown = -0.1, damage = 1 },
  },
  shots = {
    cut = {
      sprite = "shots/hwando",
      rotates = true,
      motion = "attached",
      shape = "arc",
      radius = 34,
      arc = 180,
      lifetime = 0.2,
    },
    thrust = {
      sprite = "shots/hwando_thrust",
      rotates = true,
      motion = "attached",
      distance = 6,
      shape = "line",
      length = 60,
      radius = 5,
      lifetime = 0.16,
    },
  },

  equip = stance.watch,

  -- Its amount is the thrusts.
  fire = function(w)
    w:zone { shot = "cut", angle = w:aim(REACH * w.area) }
    for _ = 1, w.amount do
      wait(0.18)
      if stance.is_running(w) then w:zone { shot = "thrust", angle = w:aim(REACH * w.area) } end
    end
  end,
}
