return passive {
  name = { en = "Wild Ginseng", ko = "산삼" },
  text = {
    en = "A hundred years under the mountain, for this night.",
    ko = "이 밤을 위해 산속에서 백 년을 묵었습니다.",
  },
  icon = "icons/ginseng",
  order = 1,
  bonus = { max_health = "+10%" },
}
