return achievement {
  name = { en = "Will You Come Down?", ko = "내려올래요?" },
  text = { en = "End the night with an invitation.", ko = "초대로 밤을 끝낸다." },
  icon = "icons/award_chair",
  order = 8,
  hidden = true,
  of_totals = function(totals) return totals.endings["cursed_night:first_snow"] end,
}
