return pickup {
  name = { en = "Magnet Charm", ko = "마그넷 부적" },
  sprite = "pickups/magnet",
  light = 16,
  sound = "magnet",
  on_collect = function(player) player:attract() end,
}
