return character {
  name = { en = "Beomi", ko = "범이" },
  text = {
    en = "A tiger hunter from the north. The last one that she tracked walked on two legs.",
    ko = "북방의 착호갑사. 마지막으로 쫓던 범은 두 발로 걸었다.",
  },
  quote = { en = "Downwind. Good.", ko = "바람은 좋군." },
  order = 4,
  sprite = "characters/beomi",
  portrait = "characters/beomi_portrait",
  weapon = "bow",
  stats = { max_health = 100, move_speed = 68 },
  perk = { name = { en = "A Hunter's Eye", ko = "사냥꾼의 눈" }, bonus = { magnet = "+40%" } },
}
