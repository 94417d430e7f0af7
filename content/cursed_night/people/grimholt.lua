return person {
  name = { en = "Lord Grimholt", ko = "영주 그림홀트" },
  sprite = "bosses/grimholt",
  portrait = "bosses/grimholt_portrait",
}
