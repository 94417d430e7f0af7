return person {
  name = { en = "The Witch's Herald", ko = "마녀의 사자" },
  sprite = "bosses/herald",
  portrait = "bosses/herald_portrait",
}
