return achievement {
  name = { en = "Taegeuk", ko = "태극" },
  text = { en = "Reach both extremes in one night.", ko = "하룻밤에 극음과 극양에 모두 이른다." },
  icon = "awards/balance",
  order = 14,
}
