return achievement {
  name = { en = "A Long Memory", ko = "오랜 기억" },
  text = { en = "Hold 50 levels of upgrades at the altar.", ko = "제단의 강화를 50레벨 보유한다." },
  icon = "icons/award_candle",
  order = 18,
  goal = 50,
  of_totals = function(totals) return sum_of(totals.upgrades) end,
}
