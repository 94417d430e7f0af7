return upgrade {
  name = { en = "Stride", ko = "축지" },
  text = { en = "The road folds a little under your feet.", ko = "발밑의 길이 조금 접힌다." },
  icon = "icons/stride",
  order = 4,
  costs = { 50, 160 },
  bonus = { move_speed = "+4%" },
}
