return achievement {
  name = { en = "Out of Print", ko = "절판" },
  text = { en = "Defeat the Archivist.", ko = "기록관을 쓰러뜨린다." },
  icon = "icons/award_quill",
  order = 6,
  of_totals = function(totals) return totals.bosses["cursed_night:archivist"] end,
}
