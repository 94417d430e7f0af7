return pickup {
  name = { en = "Healing Bread", ko = "치유의 빵" },
  text = {
    en = "Still warm, and no teeth. Restores health.",
    ko = "아직 따뜻하고 이빨도 없습니다. 체력을 회복합니다.",
  },
  icon = "icons/bread",
  sprite = "pickups/bread",
  light = 16,
  value = 30,
  on_collect = function(player, value) player:heal(value) end,
}
