return weapon {
  name = { en = "Mirror Shard", ko = "깨진 거울 파편" },
  text = {
    en = "Cuts through everything and glances off walls.",
    ko = "모든 것을 꿰뚫고 벽에 부딪혀 튕깁니다.",
  },
  icon = "icons/mirror_shard",
  hit_sprite = "hits/mirror_shard",
  order = 7,
  sound = "mirror_shard",
  stats = { damage = 23, cooldown = 2.4, amount = 1, speed = 170, duration = 6, bounces = 1, knockback = 2 },
  levels = {
    [2] = { bounces = 1, damage = 1 },
    [3] = { damage = 4 },
    [4] = { amount = 1 },
    [5] = { damage = 1 },
    [6] = { bounces = 1, damage = 2 },
    [7] = { damage = 4 },
    [8] = { bounces = 1, damage = 6 },
  },
  shot = { sprite = "shots/shard", radius = 4, rotates = true, walls = "bounce", pierce = math.huge, rehit = 0.5 },

  fire = function(w)
    local target = w:nearest_enemy()
    for angle in fan(target and w:angle_to(target) or math.random() * 360, w.amount, 50) do
      w:shoot { angle = angle }
    end
  end,
}
