return character {
  name = { en = "Samyeong", ko = "사명대사" },
  text = {
    en = "The monk who raised an army. He has come back for his temple.",
    ko = "승병을 일으켰던 큰스님. 제 절을 되찾으러 돌아왔다.",
  },
  quote = { en = "Be still, and let them come.", ko = "가만히 있거라. 저들이 올 터이니." },
  order = 7,
  sprite = "characters/samyeong",
  portrait = "characters/samyeong_portrait",
  weapon = "beads",
  stats = { max_health = 120, move_speed = 56 },
  perk = { name = { en = "Diamond Body", ko = "금강불괴" }, bonus = { armor = 2 } },
  unlock = {
    text = { en = "Defeat the temple's gatekeeper", ko = "폐사찰의 문지기를 쓰러뜨리세요" },
    when = function(totals) return totals.bosses["joseon:gatekeeper"] ~= nil end,
  },
}
