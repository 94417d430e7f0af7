return achievement {
  name = { en = "A Red Pillar", ko = "붉은 기둥" },
  text = { en = "Find a legendary piece.", ko = "전설 장비를 얻는다." },
  icon = "awards/legendary",
  order = 26,
}
