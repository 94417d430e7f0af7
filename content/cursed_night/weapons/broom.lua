return weapon {
  name = { en = "Witch's Broom", ko = "마녀의 빗자루" },
  text = { en = "Sweeps a path clear the way you are going.", ko = "가는 방향을 휘둘러 길을 쓸어 냅니다." },
  icon = "icons/broom",
  order = 8,
  sound = "broom",
  stats = { damage = 20, cooldown = 1.4, knockback = 16 },
  levels = {
    [2] = { damage = 8 },
    [3] = { area = 0.15 },
    [4] = { damage = 10, knockback = 6 },
    [5] = { area = 0.15 },
    [6] = { damage = 14 },
    [7] = { area = 0.15, knockback = 6 },
    [8] = { damage = 20 },
  },
  shot = {
    sprite = "shots/sweep",
    rotates = true,
    motion = "attached",
    distance = 14,
    shape = "line",
    length = 40,
    radius = 14,
    lifetime = 0.2,
  },

  fire = function(w) w:zone { angle = w.angle } end,
}
