return pickup {
  name = { en = "Purse", ko = "돈주머니" },
  text = { en = "Something for the grandmother's lessons.", ko = "할머니께 드릴 수업료." },
  icon = "pickups/purse",
  sprite = "pickups/purse",
  value = 20,
  sound = "coin",
  on_collect = function(player, value) player:gain_currency(value) end,
}
