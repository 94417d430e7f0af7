return character {
  name = { en = "Agnes", ko = "아그네스" },
  text = {
    en = "The parish nun. She lights a candle for every soul in town, and there is always one over.",
    ko = "마을의 수녀. 저녁마다 사람 수만큼 초를 켜는데, 언제나 한 자루가 남는다.",
  },
  quote = { en = "I have come to ask pardon.", ko = "용서를 빌러 왔습니다." },
  order = 5,
  sprite = "characters/agnes",
  portrait = "characters/agnes_portrait",
  weapon = "censer",
  stats = { max_health = 100, move_speed = 58 },
  bonus = { damage = "+15%", poison = "+15%" },
  perk = {
    name = { en = "One Candle More", ko = "남은 초 한 자루" },
    bonus = { regeneration = 0.4, area = "+10%" },
  },
  unlock = {
    text = {
      en = "Last 15 minutes without falling once. A revival counts as a fall.",
      ko = "한 번도 쓰러지지 않고 15분을 버티세요. 부활해도 쓰러진 것으로 칩니다.",
    },
    when = function(totals) return (totals.longest_life or 0) >= 15 * 60 end,
  },
}
