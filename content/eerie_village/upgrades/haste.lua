return upgrade {
  name = { en = "Haste", ko = "속주" },
  text = { en = "The same charm, in fewer words.", ko = "같은 주문을 더 짧게." },
  icon = "icons/haste",
  order = 3,
  costs = { 60, 160, 320 },
  bonus = { cooldown = "-4%" },
}
