-- The file's name is the weapon's id. Change a number and save: `vesper dev` shows it at once.
return weapon {
  name = "Spark",
  text = "Throws sparks at the nearest enemy.",
  icon = "spark", -- assets/sprites/spark.png
  stats = { damage = 10, cooldown = 1, amount = 1, speed = 150 },
  levels = { -- each adds to those before it
    [2] = { amount = 1 },
    [3] = { damage = 5 },
    [4] = { amount = 1, pierce = 1 },
  },
  shot = { sprite = "spark", radius = 4, lifetime = 1.5 },

  fire = function(w)
    local target = w:nearest_enemy()
    if not target then return end
    for angle in fan(w:angle_to(target), w.amount, 15) do
      w:shoot { angle = angle }
    end
  end,
}
