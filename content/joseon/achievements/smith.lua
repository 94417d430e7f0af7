return achievement {
  name = { en = "Hammer and Tongs", ko = "담금질" },
  text = { en = "Have the smith reforge something.", ko = "대장장이에게 장비를 벼리게 한다." },
  icon = "awards/smith",
  order = 28,
}
