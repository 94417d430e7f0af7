return pickup {
  name = { en = "Thirsty Gourd", ko = "목마른 호리병" },
  sprite = "pickups/magnet",
  light = 16,
  sound = "capture",
  on_collect = function(player) player:attract() end,
}
