return achievement {
  name = { en = "Unseated", ko = "자리에서 끌어내리다" },
  text = { en = "Defeat Lord Grimholt.", ko = "영주 그림홀트를 쓰러뜨린다." },
  icon = "icons/award_crown",
  order = 3,
  of_totals = function(totals) return totals.bosses["cursed_night:grimholt"] end,
}
