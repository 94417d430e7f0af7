return passive {
  name = { en = "Long Sleeves", ko = "한삼" },
  text = {
    en = "A dancer's sleeves carry every gesture further.",
    ko = "춤꾼의 소매가 몸짓을 더 멀리 실어 나릅니다.",
  },
  icon = "icons/long_sleeves",
  order = 4,
  max_level = 3,
  bonus = { area = "+14%" },
}
