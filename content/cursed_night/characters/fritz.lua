return character {
  name = { en = "Fritz", ko = "프릿츠" },
  text = {
    en = "The old keeper of the clock tower. From up there he saw that every night is the same night.",
    ko = "시계탑을 지키는 노인. 탑 위에서 내려다보다, 매일 밤이 똑같은 밤임을 알아챘다.",
  },
  quote = { en = "This night is running late.", ko = "이 밤은 너무 늦게 가는군." },
  order = 2,
  sprite = "characters/fritz",
  portrait = "characters/fritz_portrait",
  weapon = "gears",
  stats = { max_health = 100, move_speed = 55 },
  bonus = { damage = "+15%", poison = "+15%" },
  perk = { name = { en = "A Sense of Time", ko = "시간의 감각" }, bonus = { cooldown = "-10%" } },
  unlock = {
    text = { en = "Last half the night: 10 minutes", ko = "밤의 절반, 10분을 버티세요" },
    when = function(totals) return totals.best_seconds >= 10 * 60 end,
  },
}
