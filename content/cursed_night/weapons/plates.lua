local ricochet = require "ricochet"

return weapon {
  name = { en = "Inn's Best Plates", ko = "여관의 귀한 접시" },
  text = {
    en = "Thrown plates skip from one head to the next.",
    ko = "던진 접시가 이 머리에서 저 머리로 튕겨 다닙니다.",
  },
  icon = "icons/plates",
  hit_sprite = "hits/plates",
  order = 10,
  sound = "plates",
  stats = { damage = 14, cooldown = 1, amount = 1, speed = 180, duration = 1.8, bounces = 7, knockback = 5 },
  levels = {
    [2] = { damage = 4, bounces = 1 },
    [3] = { bounces = 3 },
    [4] = { bounces = 1, damage = 2 },
    [5] = { amount = 1 },
    [6] = { bounces = 3, speed = 20 },
    [7] = { bounces = 2, damage = 2 },
    [8] = { amount = 1 },
  },
  shot = { sprite = "shots/plates", radius = 4, on_hit = ricochet.onward },

  fire = function(w)
    for throw = 1, w.amount do
      local targets = w:nearest_enemies(throw, 160)
      if not targets[1] then return end
      w:shoot { angle = w:angle_to(targets[#targets]), pierce = w.bounces }
      wait(0.14)
    end
  end,
}
