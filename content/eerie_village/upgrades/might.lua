return upgrade {
  name = { en = "Might", ko = "기세" },
  text = { en = "Mean it when you swing.", ko = "휘두를 때는 진심으로." },
  icon = "icons/might",
  order = 2,
  costs = { 50, 130, 260, 440 },
  bonus = { damage = "+6%" },
}
