return pickup {
  name = { en = "Memory Shard", ko = "기억 조각" },
  sprite = "pickups/shard",
  magnetic = true,
  merges = true,
  sound = "shard",
  on_collect = function(player, value) player:gain_currency(value) end,
}
