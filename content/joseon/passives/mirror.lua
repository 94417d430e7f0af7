return passive {
  name = { en = "Shaman's Mirror", ko = "명도" },
  text = {
    en = "Sun, moon and seven stars, cast in brass.",
    ko = "놋쇠에 해와 달과 칠성을 새겼습니다.",
  },
  icon = "icons/mirror",
  order = 4,
  bonus = { area = "+10%" },
}
