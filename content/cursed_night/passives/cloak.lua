return passive {
  name = { en = "Ghost's Cloak", ko = "유령 망토" },
  text = { en = "Now and then, you are not quite there.", ko = "가끔은 몸이 그 자리에 없습니다." },
  icon = "icons/cloak",
  order = 10,
  bonus = { dodge = 0.05 },
}
