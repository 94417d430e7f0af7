return upgrade {
  name = { en = "Memory of Swiftness", ko = "민첩의 기억" },
  text = { en = "Your feet know every loose cobble.", ko = "흔들리는 돌 하나까지 발이 기억합니다." },
  icon = "icons/memory_speed",
  order = 3,
  costs = { 10, 20, 35, 55, 80, 110, 145, 185, 230, 280 },
  bonus = { move_speed = "+2%" },
}
