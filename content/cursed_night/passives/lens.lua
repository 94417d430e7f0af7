return passive {
  name = { en = "Magnifying Glass", ko = "돋보기" },
  text = { en = "What looks bigger through it stays bigger.", ko = "한번 커 보인 것은 그대로 커집니다." },
  icon = "icons/lens",
  order = 4,
  bonus = { area = "+10%" },
}
