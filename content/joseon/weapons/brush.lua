local sighting = require "sighting"

local RANGE, LENGTH, NEAREST = 100, 56, 20
-- Degrees across the foe's path, for each stroke of a character in turn.
local SLANTS = { 90, 55, 125 }

return weapon {
  name = { en = "Scholar's Brush", ko = "붓" },
  text = {
    en = "Yin. Paints a stroke across their path. Wet ink mires them.",
    ko = "[음] 적의 길목에 획을 긋습니다. 마르지 않은 먹이 발을 붙듭니다.",
  },
  icon = "icons/brush",
  hit_sprite = "hits/ink",
  order = 11,
  sound = "brush",
  stats = { damage = 8, cooldown = 2.2, amount = 1, duration = 2, knockback = 0, polarity = -1 },
  levels = {
    [2] = { damage = 1 },
    [3] = { amount = 1 },
    [4] = { area = 0.1, damage = 1 },
    [5] = { damage = 1 },
    [6] = { cooldown = -0.3, damage = 2 },
    [7] = { duration = 0.4 },
    [8] = { damage = 2 },
  },
  shot = {
    sprite = "shots/brush",
    rotates = true,
    underfoot = true,
    shape = "line",
    length = LENGTH,
    radius = 6,
    rehit = 0.5,
    status = { id = "inked", seconds = 0.6 },
  },

  fire = function(w)
    for stroke, enemy in ipairs(sighting.one_each(w, RANGE)) do
      local toward = w:angle_to(enemy)
      local middle = w:ahead(toward, math.max(w:distance_to(enemy) - 4, NEAREST))
      local angle = toward + SLANTS[(stroke - 1) % #SLANTS + 1]
      local start = ahead(middle, angle, -LENGTH * w.area / 2)
      w:zone { x = start.x, y = start.y, angle = angle }
      wait(0.2)
    end
  end,
}
