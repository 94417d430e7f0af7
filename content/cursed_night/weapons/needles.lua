return weapon {
  name = { en = "Doll's Needles", ko = "인형의 바늘" },
  text = { en = "Needles burst out in every direction.", ko = "바늘이 사방으로 쏟아집니다." },
  icon = "icons/needles",
  hit_sprite = "hits/needles",
  order = 6,
  sound = "needles",
  stats = { damage = 14, cooldown = 1.4, amount = 6, speed = 190, duration = 0.9, pierce = 1, knockback = 3 },
  levels = {
    [2] = { amount = 2 },
    [3] = { pierce = 1 },
    [4] = { damage = 3 },
    [5] = { amount = 2 },
    [6] = { damage = 5 },
    [7] = { pierce = 1, damage = 1 },
    [8] = { amount = 2, damage = 6 },
  },
  shot = { sprite = "shots/needle", radius = 3, rotates = true },

  fire = function(w)
    local target = w:nearest_enemy()
    for angle in fan(target and w:angle_to(target) or w.angle, w.amount) do
      w:shoot { angle = angle }
    end
  end,
}
