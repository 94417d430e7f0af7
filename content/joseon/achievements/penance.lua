return achievement {
  name = { en = "Penance", ko = "고행" },
  text = {
    en = "Set out under Seal, Reversal and Impermanence.",
    ko = "봉인, 역행, 무상을 함께 받고 나선다.",
  },
  icon = "awards/penance",
  order = 34,
  hidden = true,
}
