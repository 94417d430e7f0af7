local REACH, FLIGHT = 44, 56

return weapon {
  name = { en = "Dokkaebi's Club", ko = "도깨비 방망이" },
  text = {
    en = "Yang. Bats a foe within reach into those behind it.",
    ko = "[양] 가까이 온 적을 후려쳐 뒤에 선 무리까지 넘어뜨립니다.",
  },
  icon = "icons/club",
  hit_sprite = "hits/thump",
  order = 5,
  sound = "club",
  stats = { damage = 21, cooldown = 1.3, amount = 1, speed = 200, duration = 0.4, knockback = 8, polarity = 1 },
  levels = {
    [2] = { damage = 2 },
    [3] = { amount = 1 },
    [4] = { area = 0.15, damage = 2 },
    [5] = { damage = 3 },
    [6] = { amount = 1 },
    [7] = { area = 0.15, damage = 2 },
    [8] = { damage = 4 },
  },
  shots = {
    swing = {
      sprite = "shots/club",
      rotates = true,
      motion = "attached",
      radius = 1,
      lifetime = 0.2,
      damage = 0,
      knockback = 0,
    },
    tumble = { sprite = "shots/tumble", rotates = true, radius = 10, acceleration = -220, pierce = math.huge },
  },

  -- It holds each blow until there is someone to hit.
  fire = function(w)
    while not w:nearest_enemy(REACH * w.area) do
      wait(0.1)
    end
    for _ = 1, w.amount do
      local enemy = w:nearest_enemy(REACH * w.area)
      if not enemy then return end
      local angle = w:angle_to(enemy)
      w:zone { shot = "swing", angle = angle }
      w:shoot { shot = "tumble", x = enemy.x, y = enemy.y, angle = angle, damage = w.damage / 2 }
      w:hurt(enemy, { knockback = FLIGHT })
      wait(0.22)
    end
  end,
}
