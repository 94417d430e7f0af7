return upgrade {
  name = { en = "Composure", ko = "평정" },
  text = { en = "A breath, before the next blow can land.", ko = "다음 일격이 닿기 전에 숨 한 번." },
  icon = "icons/composure",
  order = 6,
  costs = { 70, 200 },
  bonus = { safe_seconds = 0.1 },
}
