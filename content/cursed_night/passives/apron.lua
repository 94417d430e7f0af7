return passive {
  name = { en = "Thick Apron", ko = "두꺼운 앞치마" },
  text = { en = "Years of thorns never got through it.", ko = "오랜 세월 어떤 가시도 뚫지 못했습니다." },
  icon = "icons/apron",
  order = 1,
  bonus = { max_health = "+10%" },
}
