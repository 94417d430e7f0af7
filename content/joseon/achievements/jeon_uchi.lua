return achievement {
  name = { en = "All Six of Me", ko = "여섯 명의 나" },
  text = { en = "Clear a night as Jeon U-chi.", ko = "전우치로 클리어한다." },
  icon = "awards/jeon_uchi",
  order = 36,
  of_totals = function(totals) return totals.characters_won["joseon:jeon_uchi"] end,
}
