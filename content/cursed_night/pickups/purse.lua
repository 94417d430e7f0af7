return pickup {
  name = { en = "Coin Purse", ko = "금화 주머니" },
  text = { en = "Memory shards, to spend at the altar.", ko = "제단에 바칠 기억 조각이 들어 있습니다." },
  icon = "icons/shards",
  sprite = "pickups/purse",
  light = 16,
  value = 25,
  sound = "purse",
  on_collect = function(player, value) player:gain_currency(value) end,
}
