return pickup {
  name = { en = "Rice Cake", ko = "떡" },
  sprite = "pickups/rice_cake",
  light = 16,
  radius = 8,
  value = 35,
  on_collect = function(player, value) player:heal(value) end,
}
