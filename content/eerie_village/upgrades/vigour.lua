return upgrade {
  name = { en = "Vigour", ko = "강건" },
  text = { en = "A second bowl of rice, every morning.", ko = "아침마다 밥 두 그릇." },
  icon = "icons/vigour",
  order = 1,
  costs = { 40, 110, 220, 380 },
  bonus = { max_health = 15 },
}
