return achievement {
  name = { en = "Something Better", ko = "더 나은 것" },
  text = { en = "Evolve a weapon.", ko = "무기를 진화시킨다." },
  icon = "icons/award_anvil",
  order = 15,
  of_totals = function(totals) return count_of(totals.recipes) end,
}
