return weapon {
  name = { en = "Midnight Ride", ko = "한밤의 비행" },
  text = {
    en = "Brooms fly off both ways, trailing stardust.",
    ko = "빗자루가 앞뒤로 날아가며 별가루를 뿌립니다.",
  },
  icon = "icons/midnight_ride",
  hit_sprite = "hits/midnight_ride",
  order = 18,
  sound = "broom",
  evolves_from = { weapon = "broom", passive = "boots" },
  stats = { damage = 64, cooldown = 1.4, amount = 2, speed = 170, duration = 0.75, area = 1.3, knockback = 20 },
  shot = {
    sprite = "shots/midnight_ride",
    radius = 11,
    rotates = true,
    pierce = math.huge,
    task = function(broom)
      local w = broom.weapon
      while true do
        wait(0.13)
        w:zone { shot = "stardust", x = broom.x, y = broom.y, damage = w.damage / 4 }
      end
    end,
  },
  shots = { stardust = { sprite = "shots/stardust", radius = 6, knockback = 0, lifetime = 1 } },

  fire = function(w)
    for angle in fan(w.angle, w.amount) do
      w:shoot { angle = angle }
    end
  end,
}
