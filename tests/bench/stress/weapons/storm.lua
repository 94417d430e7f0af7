-- 25,000 shots in flight: 125 a tick, for 200 ticks each.
return weapon {
  name = "Storm",
  icon = "icons/needles",
  stats = { damage = 1, speed = 70, pierce = 1e6, knockback = 0 },
  shot = { sprite = "shots/needle", rotates = true, radius = 2, lifetime = 200 / 60 },
  equip = function(w)
    while true do
      for angle in fan(run.time * 50, 125) do
        w:shoot { angle = angle }
      end
      wait()
    end
  end,
}
