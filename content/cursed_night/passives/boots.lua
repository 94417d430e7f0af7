return passive {
  name = { en = "Running Boots", ko = "달리기 신발" },
  text = {
    en = "Worn thin by someone who got away.",
    ko = "무사히 달아난 누군가가 닳도록 신었습니다.",
  },
  icon = "icons/boots",
  order = 2,
  bonus = { move_speed = "+10%" },
}
