return upgrade {
  name = { en = "The Mountain Spirit", ko = "산신" },
  text = { en = "A little of his tiger's temper.", ko = "산신의 호랑이 성미를 조금 나눠 받는다." },
  icon = "shrine/might",
  order = 2,
  costs = { 50, 65, 80, 105, 135, 170, 220, 280, 360, 460 },
  bonus = { damage = "+2%" },
}
