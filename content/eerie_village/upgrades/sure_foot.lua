return upgrade {
  name = { en = "Sure Foot", ko = "낙법" },
  text = {
    en = "Everybody falls. Learn to do it well.",
    ko = "누구나 떨어진다. 잘 떨어지는 법을 배워라.",
  },
  icon = "icons/sure_foot",
  order = 7,
  costs = { 30, 100 },
  bonus = { fall_damage = -5 },
}
