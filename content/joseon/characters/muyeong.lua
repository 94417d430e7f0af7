return character {
  name = { en = "Muyeong", ko = "무영" },
  text = {
    en = "A dismissed palace guard. He reported what he saw in the throne hall.",
    ko = "파직된 금군. 근정전에서 본 것을 그대로 보고한 죄였다.",
  },
  quote = { en = "I did tell them.", ko = "분명히 고했건만." },
  order = 3,
  sprite = "characters/muyeong",
  portrait = "characters/muyeong_portrait",
  weapon = "hwando",
  stats = { max_health = 130, move_speed = 62 },
  perk = { name = { en = "Headlong", ko = "일도양단" }, bonus = { gauge_speed = "+30%" } },
}
