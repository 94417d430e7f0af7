return passive {
  name = { en = "Quilted Vest", ko = "누비 배자" },
  text = {
    en = "Grandmother said a prayer over every stitch.",
    ko = "할머니가 한 땀마다 치성을 들였습니다.",
  },
  icon = "icons/quilted_vest",
  order = 2,
  max_level = 3,
  bonus = { armor = 1 },
}
