return passive {
  name = { en = "Broken Clock", ko = "깨진 시계" },
  text = { en = "Its hands skip the dull parts.", ko = "바늘이 지루한 시간을 건너뜁니다." },
  icon = "icons/clock",
  order = 3,
  bonus = { cooldown = "-8%" },
}
