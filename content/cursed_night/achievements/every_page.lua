return achievement {
  name = { en = "Cover to Cover", ko = "처음부터 끝까지" },
  text = { en = "Find 21 pages for the library.", ko = "서재의 단서 21쪽을 찾는다." },
  icon = "icons/award_book",
  order = 19,
  goal = 21,
  of_totals = function(totals) return count_of(totals.clues) end,
}
