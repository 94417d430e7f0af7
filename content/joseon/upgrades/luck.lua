return upgrade {
  name = { en = "The House Serpent", ko = "업신" },
  text = { en = "Good things turn up in the rafters.", ko = "서까래 위에서 좋은 것이 자꾸 나온다." },
  icon = "shrine/luck",
  order = 5,
  costs = { 140, 260, 480, 820, 1430 },
  bonus = { luck = "+3%" },
}
