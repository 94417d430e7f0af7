return person {
  name = { en = "The Baker's Cat", ko = "빵집 고양이" },
  sprite = "people/tuesday",
  portrait = "people/tuesday_portrait",
}
