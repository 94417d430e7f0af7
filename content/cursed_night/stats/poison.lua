return stat {
  name = { en = "Poison", ko = "독 피해" },
}
