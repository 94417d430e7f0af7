return weapon {
  name = { en = "Wisp Choir", ko = "도깨비불 합창단" },
  text = {
    en = "Wisps circle you, singing, then scatter to hunt.",
    ko = "도깨비불이 노래하며 맴돌다 흩어져 적을 쫓습니다.",
  },
  icon = "icons/wisp_choir",
  hit_sprite = "hits/wisp_choir",
  order = 14,
  sound = "candle",
  evolves_from = { weapon = "candle", passive = "cloak" },
  stats = { damage = 28, cooldown = 1.5, amount = 7, speed = 140, duration = 3, pierce = 9, area = 1.25 },
  shot = {
    sprite = "shots/wisp_choir",
    radius = 5,
    motion = "orbit",
    distance = 18,
    turn = 300,
    light = 20,
    glow = "#74D0F1",
    task = function(wisp)
      wait(0.6)
      wisp:steer { motion = "home", speed = wisp.weapon.speed }
    end,
  },

  fire = function(w)
    for angle in fan(w.angle, w.amount) do
      w:shoot { angle = angle, pierce = w.pierce }
    end
  end,
}
