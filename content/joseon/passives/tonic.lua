return passive {
  name = { en = "Herbal Tonic", ko = "탕약" },
  text = {
    en = "The more bitter it is, the better it works.",
    ko = "입에 쓴 약이 몸에 좋습니다.",
  },
  icon = "icons/tonic",
  order = 9,
  bonus = { regeneration = 0.2 },
}
