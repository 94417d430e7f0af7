return pickup {
  name = { en = "Rice Cake", ko = "떡" },
  text = {
    en = "Left out for the ancestors. Restores health.",
    ko = "제사상에 올렸던 떡. 체력을 회복합니다.",
  },
  icon = "pickups/rice_cake",
  sprite = "pickups/rice_cake",
  light = 16,
  value = 30,
  on_collect = function(player, value) player:heal(value) end,
}
