return upgrade {
  name = { en = "The Seven Stars", ko = "칠성" },
  text = { en = "They have seen all of this before.", ko = "이 모든 일을 이미 보아 오셨다." },
  icon = "shrine/wisdom",
  order = 4,
  costs = { 100, 140, 190, 280, 380, 520, 720, 970, 1330, 1790 },
  bonus = { growth = "+2%" },
}
