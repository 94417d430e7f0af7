local SPLINTERS = 6

return weapon {
  name = { en = "Hall of Mirrors", ko = "거울의 방" },
  text = {
    en = "Prisms glance about, splitting into splinters.",
    ko = "프리즘이 이리저리 튕기며 파편으로 갈라집니다.",
  },
  icon = "icons/hall_of_mirrors",
  hit_sprite = "hits/hall_of_mirrors",
  order = 17,
  sound = "mirror_shard",
  evolves_from = { weapon = "mirror_shard", passive = "lens" },
  stats = { damage = 46, cooldown = 2.4, amount = 2, speed = 170, duration = 4.5, bounces = 8, knockback = 2 },
  shot = {
    sprite = "shots/hall_of_mirrors",
    radius = 5,
    spin = 240,
    walls = "bounce",
    pierce = math.huge,
    rehit = 0.5,
    light = 22,
    task = function(prism)
      while true do
        wait(1.4)
        for angle in fan(prism.angle + 30, SPLINTERS) do
          prism.weapon:shoot { shot = "splinter", x = prism.x, y = prism.y, angle = angle }
        end
      end
    end,
  },
  shots = { splinter = { sprite = "shots/shard", scale = 0.7, radius = 3, rotates = true, lifetime = 0.45 } },

  fire = function(w)
    local target = w:nearest_enemy()
    for angle in fan(target and w:angle_to(target) or math.random() * 360, w.amount, 50) do
      w:shoot { angle = angle }
    end
  end,
}
