local HALO_RADIUS, HEALING = 42, 1
local INCENSE_SHARE = 0.5

return weapon {
  name = { en = "Dawn Vigil", ko = "새벽 기도" },
  text = {
    en = "A ring of dawn burns all within it, and mends you.",
    ko = "새벽빛 고리가 안에 든 적을 태우고 상처를 달랩니다.",
  },
  icon = "icons/dawn_vigil",
  hit_sprite = "hits/dawn_vigil",
  order = 21,
  evolves_from = { weapon = "censer", passive = "herb" },
  stats = { damage = 26, cooldown = 3, amount = 8, duration = 3, area = 1.2, knockback = 2 },
  shots = {
    halo = {
      sprite = "shots/dawn_vigil",
      scale = 1.5,
      tint = "#FFFFFFC8",
      motion = "attached",
      radius = HALO_RADIUS,
      rehit = 0.5,
      lifetime = math.huge,
      light = 64,
      glow = "#FFD166",
    },
    incense = { sprite = "shots/incense", underfoot = true, radius = 11, rehit = 0.6, knockback = 0 },
  },

  equip = function(w) w:zone { shot = "halo" } end,

  -- It mends only while an enemy is in the ring, so that running away is no cure.
  fire = function(w)
    if w:nearest_enemy(HALO_RADIUS * w.area) then run.player:heal(HEALING) end
    run:sound "censer"
    for angle in fan(w.angle, w.amount) do
      local place = w:ahead(angle, (HALO_RADIUS + 10) * w.area)
      w:zone { shot = "incense", x = place.x, y = place.y, damage = w.damage * INCENSE_SHARE }
    end
  end,
}
