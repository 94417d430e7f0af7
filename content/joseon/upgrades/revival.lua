return upgrade {
  name = { en = "Princess Bari", ko = "바리공주" },
  text = {
    en = "She has been to the underworld and back, with the water of life.",
    ko = "저승에서 생명수를 길어 온 분이다.",
  },
  icon = "shrine/revival",
  order = 10,
  costs = { 5400 },
  bonus = { revivals = 1 },
}
