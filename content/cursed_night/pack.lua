return pack {
  id = "cursed_night",
  version = "1.0.0",
  api = 1,
  name = { en = "Cursed Night", ko = "저주받은 밤" },
}
