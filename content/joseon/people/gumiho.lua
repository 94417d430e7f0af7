return person {
  name = { en = "Gumiho", ko = "구미호" },
  sprite = "people/gumiho",
  portrait = "people/gumiho_portrait",
}
