local treasure = require "treasure"

return enemy {
  name = { en = "Venom Flower", ko = "맹독 이빨꽃" },
  sprite = "enemies/venom_flower",
  rank = "elite",
  aura = "#FF6BD6A0",
  health = 36,
  speed = 26,
  radius = 8,
  touch_damage = 24,
  knockback_factor = 0.3,
  experience = 20,
  currency = 10,
  death_sound = "elite_kill",
  on_death = treasure.from_elite,
  shots = { pool = { sprite = "shots/poison_pool", underfoot = true, radius = 7, damage = 6, lifetime = 4 } },

  loop = function(flower)
    wait(0.7)
    flower:zone { shot = "pool" }
  end,
}
