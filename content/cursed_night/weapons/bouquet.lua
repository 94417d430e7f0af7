return weapon {
  name = { en = "Cursed Bouquet", ko = "저주받은 꽃다발" },
  text = {
    en = "Breathes a poison cloud that drifts through the crowd.",
    ko = "적을 뚫고 지나가는 독구름을 내뿜습니다.",
  },
  icon = "icons/bouquet",
  hit_sprite = "hits/bouquet",
  order = 3,
  sound = "bouquet",
  stats = { damage = 9, poison = 5, cooldown = 2.1, amount = 1, speed = 70, duration = 2, knockback = 0 },
  levels = {
    [2] = { poison = 2 },
    [3] = { area = 0.2, damage = 2 },
    [4] = { amount = 1 },
    [5] = { poison = 2, damage = 2 },
    [6] = { area = 0.2 },
    [7] = { poison = 2, damage = 3 },
    [8] = { amount = 1, damage = 3 },
  },
  shot = { sprite = "shots/poison_cloud", tint = "#FFFFFFC8", radius = 11, acceleration = -25, pierce = math.huge },

  fire = function(w)
    for angle in fan(w:aim(110, 60), w.amount, 28) do
      w:shoot { angle = angle, status = { id = "poisoned", seconds = 2, power = w.poison } }
    end
  end,
}
