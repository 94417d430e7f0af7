return passive {
  name = { en = "Old Diary", ko = "오래된 일기장" },
  text = { en = "Tonight is already written in it.", ko = "오늘 밤의 일이 벌써 적혀 있습니다." },
  icon = "icons/diary",
  order = 7,
  bonus = { growth = "+10%" },
}
