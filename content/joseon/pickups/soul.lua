return pickup {
  name = { en = "Soul Flame", ko = "혼백" },
  sprite = "pickups/soul",
  magnetic = true,
  merges = true,
  sound = "coin",
  on_collect = function(player, value) player:gain_currency(value) end,
}
