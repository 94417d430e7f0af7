return weapon {
  name = { en = "Clockwork Gears", ko = "시계 톱니바퀴" },
  text = { en = "Gears circle you and never stop.", ko = "톱니바퀴가 쉬지 않고 주위를 돕니다." },
  icon = "icons/gears",
  hit_sprite = "hits/gears",
  order = 2,
  stats = { damage = 7, amount = 3, speed = 150, knockback = 4 }, -- speed is degrees a second
  levels = {
    [2] = { damage = 2 },
    [3] = { amount = 1 },
    [4] = { speed = 30, area = 0.1 },
    [5] = { damage = 2 },
    [6] = { amount = 1 },
    [7] = { speed = 30, area = 0.1 },
    [8] = { amount = 1 },
  },
  shot = { sprite = "shots/gear", radius = 7, motion = "orbit", distance = 30, rehit = 0.5, lifetime = math.huge },

  equip = function(w)
    for angle in fan(run.time * w.speed, w.amount) do
      w:shoot { angle = angle, turn = w.speed }
    end
  end,
}
