return achievement {
  name = { en = "Nobody Home", ko = "부재중" },
  text = { en = "Defeat the Witch's Herald.", ko = "마녀의 사자를 쓰러뜨린다." },
  icon = "icons/award_hat",
  order = 4,
  of_totals = function(totals) return totals.bosses["cursed_night:herald"] end,
}
