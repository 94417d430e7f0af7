return upgrade {
  name = { en = "Insight", ko = "혜안" },
  text = { en = "If the signs are bad, cast them again.", ko = "점괘가 나쁘면 다시 던지면 된다." },
  icon = "icons/insight",
  order = 8,
  costs = { 40, 120, 240 },
  bonus = { rerolls = 1 },
}
