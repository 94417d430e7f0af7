local KILLS_TO_HEAL, HEALING = 40, 2

return weapon {
  name = { en = "Funeral Wreath", ko = "장례 화환" },
  text = {
    en = "Poison lilies bloom underfoot. Their kills mend you.",
    ko = "적의 발밑에 독백합이 피고, 그 죽음이 상처를 달랩니다.",
  },
  icon = "icons/funeral_wreath",
  hit_sprite = "hits/funeral_wreath",
  order = 13,
  sound = "bouquet",
  evolves_from = { weapon = "bouquet", passive = "herb" },
  stats = { damage = 10, poison = 12, cooldown = 2.2, amount = 4, duration = 2.4, area = 1.25, knockback = 0 },
  shot = { sprite = "shots/funeral_wreath", underfoot = true, radius = 16, rehit = 0.6, light = 24, glow = "#B8FFA8" },

  fire = function(w)
    for angle in fan(math.random() * 360, w.amount) do
      local mourners = w:nearest_enemies(60, 110)
      local place = mourners[1] and mourners[math.random(#mourners)] or w:ahead(angle, 40)
      w:zone { x = place.x, y = place.y, status = { id = "poisoned", seconds = 2, power = w.poison } }
      wait(0.1)
    end
  end,

  on_kill = function(w)
    w.data.kills = (w.data.kills or 0) + 1
    if w.data.kills % KILLS_TO_HEAL == 0 then run.player:heal(HEALING) end
  end,
}
