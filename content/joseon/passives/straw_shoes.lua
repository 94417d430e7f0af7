return passive {
  name = { en = "Straw Shoes", ko = "짚신" },
  text = {
    en = "Good for a thousand li, if you carry spares.",
    ko = "여벌만 있으면 천 리 길도 거뜬합니다.",
  },
  icon = "icons/straw_shoes",
  order = 2,
  bonus = { move_speed = "+8%" },
}
