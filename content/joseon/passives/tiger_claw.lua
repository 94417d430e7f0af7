return passive {
  name = { en = "Tiger's Claw", ko = "호랑이 발톱" },
  text = {
    en = "Even ghosts fear the lord of the mountain.",
    ko = "귀신도 산군만은 두려워합니다.",
  },
  icon = "icons/tiger_claw",
  order = 5,
  bonus = { damage = "+10%" },
}
