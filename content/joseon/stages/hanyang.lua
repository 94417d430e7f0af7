return stage {
  name = { en = "The Streets of Hanyang", ko = "한양 거리" },
  map = "town_square",
  timeline = { { from = "0:05", spawn = "japgwi", per_second = 2, keep_alive = 30 } },
}
