return achievement {
  name = { en = "Five Who Woke", ko = "깨어난 다섯 사람" },
  text = { en = "Win with five different characters.", ko = "서로 다른 다섯 캐릭터로 승리한다." },
  icon = "icons/award_star",
  order = 17,
  goal = 5,
  of_totals = function(totals) return count_of(totals.characters_won) end,
}
