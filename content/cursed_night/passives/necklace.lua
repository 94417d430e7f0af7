return passive {
  name = { en = "Cursed Necklace", ko = "저주받은 목걸이" },
  text = { en = "It tightens a little with every blow.", ko = "내리칠 때마다 조금씩 목을 조여 옵니다." },
  icon = "icons/necklace",
  order = 5,
  bonus = { damage = "+10%", poison = "+10%" },
}
