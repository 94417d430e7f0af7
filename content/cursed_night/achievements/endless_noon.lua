return achievement {
  name = { en = "Full Barns", ko = "가득 찬 곳간" },
  text = { en = "End the night with her death.", ko = "그녀의 죽음으로 밤을 끝낸다." },
  icon = "icons/award_tear",
  order = 7,
  hidden = true,
  of_totals = function(totals) return totals.endings["cursed_night:endless_noon"] end,
}
