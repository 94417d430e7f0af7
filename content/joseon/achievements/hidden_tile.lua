return achievement {
  name = { en = "A Welcome Guest", ko = "반가운 손님" },
  text = { en = "Find the magpie in the palace's paving.", ko = "궁궐 박석에 숨은 까치를 찾는다." },
  icon = "awards/hidden_tile",
  order = 40,
  hidden = true,
}
