return achievement {
  name = { en = "Never Once Down", ko = "한 번도 쓰러지지 않고" },
  text = { en = "Clear a whole night without a revival.", ko = "부활 없이 밤을 끝까지 클리어한다." },
  icon = "icons/award_shield",
  order = 13,
  of_run = function(result) return result.outcome == "won" and result.life >= 20 * 60 and result.revivals == 0 end,
}
