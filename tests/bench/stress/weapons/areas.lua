-- Thirty areas lie over the player at all times, each hitting five times a second.
return weapon {
  name = "Areas",
  icon = "icons/bouquet",
  stats = { damage = 2, cooldown = 0.1, knockback = 0 },
  shot = { radius = 45, rehit = 0.2, lifetime = 3, fill = "#B4D96C20" },
  fire = function(w)
    local place = w:ahead(math.random(360), 30)
    w:zone { x = place.x, y = place.y }
  end,
}
