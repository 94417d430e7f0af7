return passive {
  name = { en = "Gourd Bottle", ko = "호리병" },
  text = {
    en = "Pull the stopper, and stray souls drift in.",
    ko = "마개를 열면 떠돌던 혼이 빨려 듭니다.",
  },
  icon = "icons/gourd",
  order = 6,
  bonus = { magnet = "+30%" },
}
