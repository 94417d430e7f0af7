return passive {
  name = { en = "Norigae", ko = "노리개" },
  text = {
    en = "A mother's knot, with luck tied into it.",
    ko = "어머니가 매듭마다 복을 엮어 두었습니다.",
  },
  icon = "icons/norigae",
  order = 8,
  bonus = { critical_chance = 0.05 },
}
