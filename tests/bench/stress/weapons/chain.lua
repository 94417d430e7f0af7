-- A kill explodes and kills more, a hundred times a second.
local function explode(w, place)
  if run.time < (w.data.next_at or 0) then return end
  w.data.next_at = math.max(w.data.next_at or 0, run.time - 0.1) + 0.01
  w:zone { x = place.x, y = place.y }
  run:burst(place, { sprite = "particles/spark", count = 8, speed = 80 })
end

return weapon {
  name = "Chain",
  icon = "icons/coin",
  stats = { damage = 60, cooldown = 0.1 },
  shot = { radius = 16, lifetime = 0.15, fill = "#FFD70080" },
  fire = function(w) explode(w, w:nearest_enemy() or w) end,
  on_kill = explode,
}
