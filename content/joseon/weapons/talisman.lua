return weapon {
  name = { en = "Talisman", ko = "부적" },
  icon = "icons/diary",
  stats = { damage = 14, cooldown = 1, speed = 150, duration = 1.5, polarity = 1 },
  shot = { sprite = "shots/page" },
  fire = function(w)
    local target = w:nearest_enemy()
    if target then w:shoot { angle = w:angle_to(target) } end
  end,
}
