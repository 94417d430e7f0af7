return weapon {
  name = { en = "Voodoo Thread", ko = "저주의 붉은 실" },
  text = {
    en = "Needles stitch out and back, leaving foes frail.",
    ko = "바늘이 오가며 꿰맨 적은 더 큰 피해를 입습니다.",
  },
  icon = "icons/voodoo_thread",
  hit_sprite = "hits/voodoo_thread",
  order = 16,
  sound = "needles",
  evolves_from = { weapon = "needles", passive = "coin" },
  stats = { damage = 20, cooldown = 1.6, amount = 12, speed = 190, duration = 2.5, knockback = 2 },
  shot = {
    sprite = "shots/voodoo_thread",
    radius = 3,
    rotates = true,
    motion = "return",
    acceleration = -220,
    pierce = math.huge,
    rehit = 0.6,
    status = { id = "stitched", seconds = 1.5 },
  },

  fire = function(w)
    local target = w:nearest_enemy()
    for angle in fan(target and w:angle_to(target) or w.angle, w.amount) do
      w:shoot { angle = angle }
    end
  end,
}
