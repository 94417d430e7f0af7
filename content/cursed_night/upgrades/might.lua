return upgrade {
  name = { en = "Memory of Strength", ko = "힘의 기억" },
  text = { en = "You know by now where they are soft.", ko = "이제는 놈들의 무른 곳을 압니다." },
  icon = "icons/memory_might",
  order = 2,
  costs = { 10, 20, 35, 55, 80, 110, 145, 185, 230, 280 },
  bonus = { damage = "+3%", poison = "+3%" },
}
