return pickup {
  name = { en = "Bandaji Chest", ko = "반닫이" },
  sprite = "pickups/chest",
  light = 36,
  glow = "#FEE761",
  radius = 8,
  marked = true,
  on_collect = function(player) player:open_chest() end,
}
