return pickup {
  name = { en = "Lucky Pouch", ko = "복주머니" },
  text = { en = "Soul flames, to offer at the shrine.", ko = "사당에 바칠 혼백이 들어 있습니다." },
  icon = "pickups/purse",
  sprite = "pickups/purse",
  light = 16,
  value = 10,
  sound = "coin",
  on_collect = function(player, value) player:gain_currency(value) end,
}
