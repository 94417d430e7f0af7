return passive {
  name = { en = "Healing Herb", ko = "재생 허브" },
  text = {
    en = "The last plant in town without teeth.",
    ko = "마을에서 이빨이 나지 않은 마지막 풀입니다.",
  },
  icon = "icons/herb",
  order = 9,
  bonus = { regeneration = 0.2 },
}
