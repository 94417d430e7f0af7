return character {
  name = { en = "Yeon", ko = "연" },
  text = {
    en = "An exorcist's apprentice, with her late master's brush and half of his notes.",
    ko = "스승이 남긴 붓과 반쪽짜리 비망록을 든 퇴마사의 제자.",
  },
  quote = { en = "Page one: do not run.", ko = "첫 장: 도망치지 말 것." },
  order = 1,
  sprite = "characters/yeon",
  portrait = "characters/yeon_portrait",
  weapon = "talisman",
  stats = { max_health = 115, move_speed = 62 },
  perk = { name = { en = "A Gentle Hand", ko = "달래는 손" }, bonus = { capture_speed = "+60%" } },
}
