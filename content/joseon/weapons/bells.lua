local stance = require "stance"

local PEAL_SECONDS, RING_SECONDS = 0.3, 0.4
local FIRST_RADIUS, GROWTH = 10, 110

return weapon {
  name = { en = "Shaman's Bells", ko = "방울" },
  text = {
    en = "Yin. Rings of sound slow all nearby. Stand for one more.",
    ko = "[음] 방울 소리가 퍼져 적을 늦춥니다. 멈춰 서면 한 번 더 울립니다.",
  },
  icon = "icons/bells",
  hit_sprite = "hits/chime",
  order = 8,
  sound = "bells",
  -- A peal slows all that it reaches, but its pierce limits how many it hurts.
  stats = { damage = 11, cooldown = 1.3, amount = 1, duration = 0.6, pierce = 15, knockback = 4, polarity = -1 },
  levels = {
    [2] = { damage = 2 },
    [3] = { amount = 1, damage = 1 },
    [4] = { area = 0.1, pierce = 5, damage = 1 },
    [5] = { duration = 0.3, damage = 3 },
    [6] = { amount = 1 },
    [7] = { area = 0.1, pierce = 5, damage = 1 },
    [8] = { damage = 3 },
  },
  shots = {
    ring = {
      sprite = "shots/bells",
      underfoot = true,
      motion = "attached",
      radius = FIRST_RADIUS,
      growth = GROWTH,
      lifetime = RING_SECONDS,
      damage = 0,
      knockback = 0,
    },
    sting = { motion = "attached", radius = FIRST_RADIUS, growth = GROWTH, lifetime = RING_SECONDS },
  },

  equip = stance.watch,

  fire = function(w)
    for _ = 1, w.amount + (stance.is_rooted(w) and 1 or 0) do
      w:zone { shot = "ring", status = { id = "entranced", seconds = w.duration } }
      w:zone { shot = "sting", pierce = w.pierce }
      wait(PEAL_SECONDS)
    end
  end,
}
