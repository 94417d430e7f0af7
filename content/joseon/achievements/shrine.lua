return achievement {
  name = { en = "A First Offering", ko = "첫 치성" },
  text = { en = "Make an offering at the shrine.", ko = "사당에 치성을 드린다." },
  icon = "awards/shrine",
  order = 29,
  of_totals = function(totals) return sum_of(totals.upgrades) end,
}
