return weapon {
  name = { en = "Peach-wood Sword", ko = "복숭아나무 검" },
  icon = "icons/peach_sword",
  sound = "peach_sword",
  stats = { damage = 14, cooldown = 0.65, knockback = 8 },
  levels = { [2] = { damage = 5 }, [3] = { damage = 5 }, [4] = { damage = 5 }, [5] = { damage = 5 } },
  shot = { sprite = "shots/peach_sword", rotates = true, motion = "attached", shape = "arc", radius = 36, arc = 150 },
  fire = function(w) w:zone { angle = w.angle, lifetime = 0.2 } end,
}
