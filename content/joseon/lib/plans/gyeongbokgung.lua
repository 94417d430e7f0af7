local hidden_tile = require "hidden_tile"

---@type NightPlan
return {
  id = "gyeongbokgung",
  name = { en = "Gyeongbokgung", ko = "경복궁" },
  text = {
    en = "The red moon stands over the throne hall. Something has sat down there, and the court has come to bow.",
    ko = "붉은 달이 근정전 위에 멈춰 섰다. 무언가가 어좌에 앉았고, 죽은 신하들이 조회하러 모였다.",
  },
  order = 5,
  after = {
    id = "underworld",
    text = { en = "Come back from the underworld", ko = "저승길에서 살아 돌아오세요" },
  },
  ambient = "#C8B0C8",
  early = { palace_maid = 3, japgwi = 3 },
  late = { palace_maid = 5, japgwi = 4, egg_ghost = 2, fox = 1 },
  few = { dead_guard = 3, bulgasari = 1 },
  elite = "white_fox",
  bosses = { "ghost_king", "tyrant" },
  toughness = 1.3,
  loop = hidden_tile.await,
}
