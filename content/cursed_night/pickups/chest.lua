local DIARY_CHANCE = 0.12

return pickup {
  name = { en = "Treasure Chest", ko = "보물 상자" },
  sprite = "pickups/chest",
  light = 36,
  glow = "#FFD700",
  radius = 8,
  marked = true,

  on_collect = function(player)
    player:open_chest()
    if math.random() < DIARY_CHANCE * player.luck then player:find_clue { group = "diary" } end
  end,
}
