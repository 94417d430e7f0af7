return achievement {
  name = { en = "Spare Change", ko = "잔돈" },
  text = { en = "Clear a night as Im Kkeokjeong.", ko = "임꺽정으로 클리어한다." },
  icon = "awards/im_kkeokjeong",
  order = 37,
  of_totals = function(totals) return totals.characters_won["joseon:im_kkeokjeong"] end,
}
