return upgrade {
  name = { en = "The Seven Stars", ko = "칠성" },
  text = { en = "They have seen all of this before.", ko = "이 모든 일을 이미 보아 오셨다." },
  icon = "shrine/wisdom",
  order = 4,
  costs = { 50, 65, 80, 105, 135, 170, 220, 280, 360, 460 },
  bonus = { growth = "+2%" },
}
