return passive {
  name = { en = "Studded Coat", ko = "두정갑" },
  text = {
    en = "Cloth outside, and iron under every stud.",
    ko = "겉은 천이지만 못마다 쇳조각을 물고 있습니다.",
  },
  icon = "icons/armour",
  order = 10,
  bonus = { armor = 1 },
}
