return character {
  name = { en = "Wolhwa", ko = "월화" },
  text = {
    en = "A mudang who has danced for the dead so long that they owe her favours.",
    ko = "죽은 이를 위해 하도 오래 춤을 춰서, 저승에 받을 빚이 많은 무당.",
  },
  quote = { en = "Hush. They are listening.", ko = "쉿. 다들 듣고 있단다." },
  order = 2,
  sprite = "characters/wolhwa",
  portrait = "characters/wolhwa_portrait",
  weapon = "bells",
  stats = { max_health = 105, move_speed = 60 },
  perk = { name = { en = "Trance", ko = "신명" }, bonus = { extreme_time = "+40%" } },
}
