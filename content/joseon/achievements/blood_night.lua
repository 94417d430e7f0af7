return achievement {
  name = { en = "Night of Blood", ko = "피의 밤" },
  text = {
    en = "Set out under Blood Moon, Ghost Eye and Grudge.",
    ko = "혈월, 귀안, 원혼을 함께 받고 나선다.",
  },
  icon = "awards/blood_night",
  order = 33,
  hidden = true,
}
