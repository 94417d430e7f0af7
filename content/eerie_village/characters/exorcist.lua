return character {
  name = { en = "The Exorcist", ko = "퇴마사" },
  text = {
    en = "Sent for in a hurry, and paid in advance with a bowl of rice.",
    ko = "급한 전갈을 받고 왔다. 선금은 밥 한 그릇이었다.",
  },
  sprite = "characters/exorcist",
  portrait = "characters/exorcist_portrait",
  weapon = "peach_sword",
  stats = { max_health = 100, move_speed = 84, magnet = 44, jump_height = 56, safe_seconds = 0.6, fall_damage = 15 },
}
