local RING_RADIUS = 30

return weapon {
  name = { en = "Prayer Beads", ko = "염주" },
  text = {
    en = "Yin. Lays a ring of beads that throws back whatever touches.",
    ko = "[음] 선 자리에 염주를 둘러, 닿는 적을 튕겨 냅니다.",
  },
  icon = "icons/beads",
  hit_sprite = "hits/lotus",
  order = 10,
  sound = "beads",
  stats = { damage = 16, cooldown = 2.4, amount = 8, duration = 2.4, pierce = 2, knockback = 10, polarity = -1 },
  levels = {
    [2] = { damage = 3 },
    [3] = { amount = 2, damage = 8 },
    [4] = { pierce = 1, damage = 3 },
    [5] = { amount = 2, damage = 2 },
    [6] = { duration = 0.6, damage = 8 },
    [7] = { pierce = 1, damage = 4 },
    [8] = { amount = 2, damage = 3 },
  },
  shot = { sprite = "shots/bead", radius = 6, speed = 0 },

  fire = function(w)
    for angle in fan(math.random() * 360, w.amount) do
      local place = w:ahead(angle, RING_RADIUS * w.area)
      w:zone { x = place.x, y = place.y, pierce = w.pierce }
    end
  end,
}
