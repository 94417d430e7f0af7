return upgrade {
  name = { en = "The Mountain Spirit", ko = "산신" },
  text = { en = "A little of his tiger's temper.", ko = "산신의 호랑이 성미를 조금 나눠 받는다." },
  icon = "shrine/might",
  order = 2,
  costs = { 100, 140, 190, 280, 380, 520, 720, 970, 1330, 1790 },
  bonus = { damage = "+2%" },
}
