return passive {
  name = { en = "Prayer Knot", ko = "기원 매듭" },
  text = {
    en = "A long prayer, tied up short.",
    ko = "긴 기도를 짧게 묶어 두었습니다.",
  },
  icon = "icons/prayer_knot",
  order = 3,
  max_level = 3,
  bonus = { cooldown = "-9%" },
}
