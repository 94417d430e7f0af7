return passive {
  name = { en = "Lodestone Brooch", ko = "자석 브로치" },
  text = {
    en = "Small shining things cannot resist it.",
    ko = "작고 반짝이는 것들이 저절로 따라옵니다.",
  },
  icon = "icons/brooch",
  order = 6,
  bonus = { magnet = "+30%" },
}
