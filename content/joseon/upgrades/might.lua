return upgrade {
  name = { en = "The Mountain Spirit", ko = "산신" },
  text = { en = "A little of his tiger's temper.", ko = "산신의 호랑이 성미를 조금 나눠 받는다." },
  icon = "shrine/might",
  order = 2,
  costs = { 120, 170, 230, 340, 460, 620, 860, 1160, 1600, 2150 },
  bonus = { damage = "+2%" },
}
