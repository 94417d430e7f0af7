return achievement {
  name = { en = "Her Favourite", ko = "그이가 좋아하던 것" },
  text = { en = "Keep the plum cake for Morgana.", ko = "자두 케이크를 모르가나 몫으로 남긴다." },
  icon = "icons/award_bread",
  order = 22,
  hidden = true,
  of_totals = function(totals) return totals.flags["cursed_night:cake_kept"] end,
}
