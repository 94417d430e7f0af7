return achievement {
  name = { en = "A Good Neighbour", ko = "좋은 이웃" },
  text = {
    en = "Do five kindnesses more than you do unkindnesses.",
    ko = "모진 일보다 친절한 일을 다섯 번 더 한다.",
  },
  icon = "icons/award_heart",
  order = 24,
  goal = 5,
  of_totals = function(totals) return totals.flags["cursed_night:kindness"] end,
}
