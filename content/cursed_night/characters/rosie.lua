return character {
  name = { en = "Rosie", ko = "로지" },
  text = {
    en = "The florist's daughter. She woke one night to find that the flowers she had raised were growing teeth.",
    ko = "꽃집 주인의 딸. 어느 밤 눈을 떠 보니, 손수 기른 꽃에 이빨이 돋아 있었다.",
  },
  quote = { en = "Time for a little pruning.", ko = "가지치기할 시간이야." },
  order = 1,
  sprite = "characters/rosie",
  portrait = "characters/rosie_portrait",
  weapon = "scissors",
  stats = { max_health = 120, move_speed = 62 },
  perk = { name = { en = "A Flower's Resolve", ko = "꽃의 저항" }, bonus = { growth = "+15%" } },
}
