return character {
  name = { en = "Bruno", ko = "브루노" },
  text = {
    en = "The smith's apprentice. In the old order book he found a bolt, made for the wrong side of a door.",
    ko = "대장간의 견습생. 옛 주문 장부에서, 문 바깥쪽에 달도록 만든 빗장을 찾아냈다.",
  },
  quote = { en = "What we forged, I can break.", ko = "우리가 만든 건 내가 부순다." },
  order = 3,
  sprite = "characters/bruno",
  portrait = "characters/bruno_portrait",
  weapon = "hammer",
  stats = { max_health = 140, move_speed = 54 },
  bonus = { damage = "+25%", poison = "+25%" },
  perk = { name = { en = "Tempered", ko = "담금질" }, bonus = { armor = 1 } },
  unlock = {
    text = { en = "Defeat 5,000 enemies in all", ko = "적을 모두 합쳐 5,000마리 물리치세요" },
    when = function(totals) return totals.kills >= 5000 end,
  },
}
