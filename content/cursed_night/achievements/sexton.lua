return achievement {
  name = { en = "Peace and Quiet", ko = "고요와 평온" },
  text = { en = "Defeat the Sexton.", ko = "묘지기를 쓰러뜨린다." },
  icon = "icons/award_bell",
  order = 5,
  of_totals = function(totals) return totals.bosses["cursed_night:sexton"] end,
}
