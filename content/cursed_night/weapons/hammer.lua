-- Pixels to the first blow, and from each blow to the next.
local REACH, STRIDE = 26, 26
local LATER_BLOW_SHARE = 0.5

return weapon {
  name = { en = "Smith's Hammer", ko = "대장장이의 망치" },
  text = {
    en = "Slow, heavy blows split the ground beside you.",
    ko = "느리고 묵직한 일격이 바로 앞의 땅을 가릅니다.",
  },
  icon = "icons/hammer",
  hit_sprite = "hits/hammer",
  order = 9,
  sound = "hammer",
  stats = { damage = 23, cooldown = 1.9, amount = 1, knockback = 12 },
  levels = {
    [2] = { damage = 12 },
    [3] = { area = 0.1, damage = 3 },
    [4] = { amount = 1 },
    [5] = { damage = 8 },
    [6] = { area = 0.15, damage = 7 },
    [7] = { area = 0.15, damage = 7 },
    [8] = { amount = 1, damage = 10 },
  },
  shot = { sprite = "shots/hammer", radius = 27, lifetime = 0.36, light = 36, glow = "#FF9F43" },

  fire = function(w)
    local angle = w:aim(60 * w.area, 75)
    for blow = 1, w.amount do
      local place = w:ahead(angle, (REACH + STRIDE * (blow - 1)) * w.area)
      w:zone { x = place.x, y = place.y, damage = w.damage * (blow == 1 and 1 or LATER_BLOW_SHARE) }
      wait(0.2)
    end
  end,
}
