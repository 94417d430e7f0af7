return weapon {
  name = { en = "Witch's Broom", ko = "마녀의 빗자루" },
  text = {
    en = "Sweeps the way you are going, then swings back.",
    ko = "가는 방향을 쓸어 내고 뒤로도 휘두릅니다.",
  },
  icon = "icons/broom",
  hit_sprite = "hits/broom",
  order = 8,
  sound = "broom",
  stats = { damage = 15, cooldown = 1.4, knockback = 14 },
  levels = {
    [2] = { damage = 5 },
    [3] = { area = 0.1 },
    [4] = { knockback = 3, damage = 7 },
    [5] = { area = 0.1, damage = 4 },
    [6] = { damage = 8 },
    [7] = { area = 0.1, knockback = 3, damage = 4 },
    [8] = { damage = 14 },
  },
  shot = {
    sprite = "shots/sweep",
    rotates = true,
    motion = "attached",
    distance = 14,
    shape = "line",
    length = 44,
    radius = 14,
    lifetime = 0.2,
  },

  fire = function(w)
    local angle = w.angle
    w:zone { angle = angle }
    wait(0.18)
    w:zone { angle = angle + 180 }
  end,
}
