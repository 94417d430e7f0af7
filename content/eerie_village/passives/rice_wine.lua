return passive {
  name = { en = "Rice Wine", ko = "막걸리" },
  text = {
    en = "One bowl for the dead, and one for your sword arm.",
    ko = "한 사발은 망자에게, 한 사발은 칼 쥔 팔에.",
  },
  icon = "icons/rice_wine",
  order = 1,
  max_level = 3,
  bonus = { damage = "+12%" },
}
