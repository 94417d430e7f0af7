return achievement {
  name = { en = "Path of the Asura", ko = "수라도" },
  text = {
    en = "Set out under Blood Moon, Seal and Grudge.",
    ko = "혈월, 봉인, 원혼을 함께 받고 나선다.",
  },
  icon = "awards/asura",
  order = 35,
  hidden = true,
}
