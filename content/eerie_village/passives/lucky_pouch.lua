return passive {
  name = { en = "Lucky Pouch", ko = "복주머니" },
  text = {
    en = "Good things find their own way in.",
    ko = "좋은 것은 제 발로 찾아 들어옵니다.",
  },
  icon = "icons/lucky_pouch",
  order = 5,
  max_level = 3,
  bonus = { magnet = "+40%", critical_chance = 0.08 },
}
