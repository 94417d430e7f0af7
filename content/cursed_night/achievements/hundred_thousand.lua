return achievement {
  name = { en = "Everybody, Many Times", ko = "모두를, 여러 번" },
  text = { en = "Put 100,000 monsters to sleep in all.", ko = "괴물을 모두 합쳐 100,000마리 잠재운다." },
  icon = "icons/award_skull",
  order = 11,
  goal = 100000,
  of_totals = function(totals) return totals.kills end,
}
