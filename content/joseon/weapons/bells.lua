local stance = require "stance"

local PEAL_SECONDS = 0.3

return weapon {
  name = { en = "Shaman's Bells", ko = "방울" },
  text = {
    en = "Rings of sound slow all nearby. Stand for one more.",
    ko = "방울 소리가 퍼져 적을 늦춥니다. 멈춰 서면 한 번 더 울립니다.",
  },
  icon = "icons/bells",
  hit_sprite = "hits/chime",
  order = 8,
  sound = "bells",
  stats = { damage = 10, cooldown = 1.6, amount = 1, duration = 1, knockback = 2, polarity = -1 },
  levels = {
    [2] = { damage = 3 },
    [3] = { area = 0.1, damage = 3 },
    [4] = { amount = 1 },
    [5] = { duration = 0.5, damage = 2 },
    [6] = { area = 0.1, damage = 3 },
    [7] = { damage = 3 },
    [8] = { area = 0.1, damage = 4 },
  },
  shot = { sprite = "shots/bells", on_ground = true, motion = "attached", radius = 10, growth = 110, lifetime = 0.4 },

  equip = stance.watch,

  fire = function(w)
    for _ = 1, w.amount + (stance.is_rooted(w) and 1 or 0) do
      w:zone { status = { id = "entranced", seconds = w.duration } }
      wait(PEAL_SECONDS)
    end
  end,
}
