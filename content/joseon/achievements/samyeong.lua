return achievement {
  name = { en = "Unmoved", ko = "부동심" },
  text = { en = "Clear a night as Samyeong.", ko = "사명대사로 클리어한다." },
  icon = "awards/samyeong",
  order = 38,
  of_totals = function(totals) return totals.characters_won["joseon:samyeong"] end,
}
