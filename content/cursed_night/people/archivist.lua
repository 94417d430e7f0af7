return person {
  name = { en = "The Archivist", ko = "기록관" },
  sprite = "bosses/archivist",
  portrait = "bosses/archivist_portrait",
}
