local field_fire = require "field_fire"

local WHIRL_SECONDS, CORD = 0.6, 30

return weapon {
  name = { en = "Jwibul Torch", ko = "쥐불" },
  text = {
    en = "Yang. A whirl of fire, and the ground burns where you run.",
    ko = "[양] 불을 휘휘 돌리고, 달려간 자리마다 불길이 남습니다.",
  },
  icon = "icons/torch",
  hit_sprite = "hits/ember",
  order = 6,
  stats = { damage = 7, cooldown = 1.5, amount = 1, duration = 1.6, knockback = 3, polarity = 1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1, damage = 2 },
    [4] = { duration = 0.5, damage = 2 },
    [5] = { area = 0.1, damage = 1 },
    [6] = { cooldown = -0.25, damage = 2 },
    [7] = { duration = 0.5, damage = 3 },
    [8] = { area = 0.1, damage = 3 },
  },
  shots = {
    brand = {
      sprite = "shots/torch",
      rotates = true,
      radius = 9,
      motion = "orbit",
      distance = CORD,
      turn = 360 / WHIRL_SECONDS,
      lifetime = WHIRL_SECONDS,
      light = 30,
      glow = "#F77622",
    },
    flame = field_fire.flame,
  },

  equip = field_fire.trail,

  fire = function(w)
    run:sound "torch"
    for angle in fan(w.angle, w.amount) do
      w:shoot { shot = "brand", angle = angle, status = field_fire.scorch(w) }
    end
  end,
}
