return achievement {
  name = { en = "Thursday", ko = "목요일" },
  text = { en = "Sit down to supper with Morgana.", ko = "모르가나와 저녁 식탁에 앉는다." },
  icon = "icons/award_sun",
  order = 9,
  hidden = true,
  of_totals = function(totals) return totals.endings["cursed_night:supper"] end,
}
