return upgrade {
  name = { en = "The Seven Stars", ko = "칠성" },
  text = { en = "They have seen all of this before.", ko = "이 모든 일을 이미 보아 오셨다." },
  icon = "shrine/wisdom",
  order = 4,
  costs = { 120, 170, 230, 340, 460, 620, 860, 1160, 1600, 2150 },
  bonus = { growth = "+2%" },
}
