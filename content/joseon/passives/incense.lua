return passive {
  name = { en = "Incense", ko = "향" },
  text = {
    en = "Prayers are answered before the ash falls.",
    ko = "재가 떨어지기도 전에 기도가 닿습니다.",
  },
  icon = "icons/incense",
  order = 3,
  bonus = { cooldown = "-8%" },
}
