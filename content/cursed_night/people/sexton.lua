return person {
  name = { en = "The Sexton", ko = "묘지기" },
  sprite = "bosses/sexton",
  portrait = "bosses/sexton_portrait",
}
