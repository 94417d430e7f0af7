return weapon {
  name = { en = "Ghost Candle", ko = "유령 양초" },
  text = {
    en = "A pale flame hunts down the nearest enemy.",
    ko = "창백한 불꽃이 가장 가까운 적을 쫓아갑니다.",
  },
  icon = "icons/candle",
  hit_sprite = "hits/candle",
  order = 4,
  sound = "candle",
  stats = { damage = 18, cooldown = 1.1, amount = 1, speed = 120, duration = 2.5, pierce = 2 },
  levels = {
    [2] = { amount = 1 },
    [3] = { damage = 1 },
    [4] = { area = 0.25, pierce = 2 },
    [5] = { amount = 1 },
    [6] = { pierce = 1, damage = 3 },
    [7] = { area = 0.25, pierce = 1, damage = 1 },
    [8] = { amount = 1, damage = 2 },
  },
  shot = {
    sprite = "shots/flame",
    radius = 4,
    rotates = true,
    motion = "home",
    turn = 360,
    light = 20,
    glow = "#74D0F1",
  },

  fire = function(w)
    local target = w:nearest_enemy()
    if not target then return end
    for angle in fan(w:angle_to(target), w.amount, 35) do
      w:shoot { angle = angle }
    end
  end,
}
