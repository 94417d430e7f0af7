return person {
  name = { en = "Morgana", ko = "모르가나" },
  sprite = "people/morgana",
  portrait = "people/morgana_portrait",
}
