return passive {
  name = { en = "Janggu", ko = "장구" },
  text = {
    en = "Nothing ends while the beat goes on.",
    ko = "장단이 이어지는 한 아무것도 끝나지 않습니다.",
  },
  icon = "icons/drum",
  order = 12,
  bonus = { duration = "+10%" },
}
