return achievement {
  name = { en = "Awakened", ko = "신물" },
  text = { en = "Evolve a weapon.", ko = "무기를 진화시킨다." },
  icon = "awards/evolution",
  order = 23,
  of_totals = function(totals) return count_of(totals.recipes) end,
}
