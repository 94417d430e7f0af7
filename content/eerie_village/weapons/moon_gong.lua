local FIRST_RADIUS, LAST_RADIUS, SECONDS = 12, 62, 0.35
local SIGHT = 90

return weapon {
  name = { en = "Moon Gong", ko = "달빛 징" },
  text = {
    en = "A slow, heavy ring of sound that throws back all round you.",
    ko = "느리고 묵직한 울림이 사방의 적을 밀쳐 냅니다.",
  },
  icon = "icons/moon_gong",
  hit_sprite = "hits/chime",
  sound = "moon_gong",
  order = 6,
  stats = { damage = 38, cooldown = 2, knockback = 16 },
  levels = {
    [2] = { damage = 12 },
    [3] = { cooldown = -0.25, damage = 6 },
    [4] = { area = 0.15, damage = 12 },
    [5] = { cooldown = -0.25, damage = 6 },
  },
  shot = {
    sprite = "shots/moon_gong",
    motion = "attached",
    radius = FIRST_RADIUS,
    growth = (LAST_RADIUS - FIRST_RADIUS) / SECONDS,
    lifetime = SECONDS,
    light = 56,
    glow = "#FEE761",
  },

  fire = function(w)
    if w:nearest_enemy(SIGHT * w.area) then w:zone() end
  end,
}
