local SHARDS_IF_KNOWN = 10

return pickup {
  name = { en = "Old Mural", ko = "오래된 벽화 조각" },
  sprite = "breakables/mural",
  light = 44,
  glow = "#74D0F1",
  radius = 12,

  on_collect = function(player)
    if player:find_clue { group = "mural" } then return end
    run:sound "shard"
    player:gain_currency(SHARDS_IF_KNOWN)
  end,
}
