return weapon {
  name = { en = "Twisted Bible", ko = "뒤틀린 성경" },
  text = {
    en = "Books sweep round you in a wide circle for a while.",
    ko = "책이 한동안 주위를 크게 돕니다.",
  },
  icon = "icons/bible",
  hit_sprite = "hits/bible",
  order = 5,
  sound = "bible",
  stats = { damage = 12, cooldown = 4.5, amount = 2, duration = 3, knockback = 6 },
  levels = {
    [2] = { amount = 1 },
    [3] = { damage = 2 },
    [4] = { area = 0.05, damage = 4 },
    [5] = { amount = 1 },
    [6] = { damage = 5 },
    [7] = { area = 0.05, damage = 5 },
    [8] = { damage = 8 },
  },
  shot = { sprite = "shots/book", radius = 8, motion = "orbit", distance = 52, turn = -140, rehit = 0.6 },

  fire = function(w)
    for angle in fan(w.angle, w.amount) do
      w:shoot { angle = angle }
    end
    wait(w.duration)
  end,
}
