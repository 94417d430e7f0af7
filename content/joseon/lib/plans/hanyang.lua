---@type NightPlan
return {
  id = "hanyang",
  name = { en = "The Streets of Hanyang", ko = "한양 거리" },
  text = {
    en = "The curfew bell has rung, and what walks the streets now does not answer to the watch.",
    ko = "인정 종이 울린 뒤의 거리. 지금 돌아다니는 것들은 순라군의 말을 듣지 않는다.",
  },
  order = 1,
  ambient = "#B8B8E0",
  early = { japgwi = 5, wisp = 1 },
  late = { japgwi = 7, wisp = 2, egg_ghost = 3 },
  few = { maiden_ghost = 1, dokkaebi = 1 },
  elite = "red_dokkaebi",
  bosses = { "dokkaebi_chief", "ghost_king" },
  toughness = 1,
}
