return passive {
  name = { en = "Quiver", ko = "동개" },
  text = {
    en = "There is always one more at the bottom.",
    ko = "바닥에는 늘 한 대가 더 남아 있습니다.",
  },
  icon = "icons/quiver",
  order = 11,
  max_level = 2,
  bonus = { amount = 1 },
}
