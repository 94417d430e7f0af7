return pack {
  id = "cursed_night",
  version = "1.0.0",
  api = 1,
  name = { en = "Cursed Night", ko = "저주받은 밤" },
  text = {
    en = "Every night the village of Everhollow turns on itself, and you are the one who remembers.",
    ko = "밤마다 에버홀로우 마을은 괴물로 변하고, 그것을 기억하는 사람은 당신뿐이다.",
  },
}
