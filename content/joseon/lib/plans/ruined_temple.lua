---@type NightPlan
return {
  id = "ruined_temple",
  name = { en = "The Ruined Temple", ko = "폐사찰" },
  text = {
    en = "The monks left long ago. The guardians stayed, and have forgotten whom to let in.",
    ko = "중들은 오래전에 떠났다. 남은 수호신들은 누구를 들여야 하는지 잊었다.",
  },
  order = 3,
  after = {
    id = "bamboo_forest",
    text = { en = "Clear the bamboo forest", ko = "대나무 숲을 클리어하세요" },
  },
  ambient = "#B8B0D0",
  early = { japgwi = 4, egg_ghost = 1, hungry_ghost = 1 },
  late = { japgwi = 5, egg_ghost = 3, hungry_ghost = 3, wisp = 1 },
  few = { jangseung = 1, eoduksini = 1 },
  elite = "red_dokkaebi",
  bosses = { "imugi", "gatekeeper" },
  toughness = 1.16,
}
