return person {
  name = { en = "Aldous, a Founder", ko = "창시자 올더스" },
  sprite = "people/founder",
  portrait = "people/founder_portrait",
}
