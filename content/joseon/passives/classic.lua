return passive {
  name = { en = "Thousand Characters", ko = "천자문" },
  text = {
    en = "Heaven, earth, black, yellow: all learning starts here.",
    ko = "하늘 천, 따 지. 모든 배움이 여기서 시작됩니다.",
  },
  icon = "icons/classic",
  order = 7,
  bonus = { growth = "+10%" },
}
