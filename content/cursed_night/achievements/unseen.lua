return achievement {
  name = { en = "Light Fingers", ko = "날랜 손" },
  text = {
    en = "Take something from under its guards, unseen.",
    ko = "파수꾼에게 들키지 않고 물건을 빼낸다.",
  },
  icon = "icons/award_key",
  order = 23,
  of_totals = function(totals) return totals.flags["cursed_night:light_fingers"] end,
}
