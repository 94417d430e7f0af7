local floors = require "floors"

---@type NightPlan
return {
  id = "underworld",
  name = { en = "The Underworld Road", ko = "저승길" },
  text = {
    en = "Five floors down, each with its warden. The living are not expected to come back up.",
    ko = "나찰이 지키는 다섯 층을 내려간다. 산 사람이 되돌아온 적은 없다.",
  },
  order = 4,
  after = { id = "ruined_temple", text = { en = "Clear the ruined temple", ko = "폐사찰을 클리어하세요" } },
  map = "underworld_1",
  ambient = "#C0B0D0",
  early = { japgwi = 3, hungry_ghost = 2 },
  late = { japgwi = 5, hungry_ghost = 5, changgwi = 1, wisp = 1 },
  few = { water_ghost = 1, ox_guard = 1 },
  elite = "red_dokkaebi",
  bosses = { "ferryman", "yeomra" },
  toughness = 1.2,
  loop = floors.descend,
}
