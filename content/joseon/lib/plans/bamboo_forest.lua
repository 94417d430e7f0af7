---@type NightPlan
return {
  id = "bamboo_forest",
  name = { en = "The Bamboo Forest", ko = "대나무 숲" },
  text = {
    en = "Someone is calling your name between the stems, in your mother's voice. Do not answer.",
    ko = "대숲 사이에서 누군가 어머니 목소리로 이름을 부른다. 대답하지 마라.",
  },
  order = 2,
  after = {
    id = "hanyang",
    text = { en = "Clear the streets of Hanyang", ko = "한양 거리를 클리어하세요" },
  },
  ambient = "#A8C0D0",
  early = { japgwi = 3, fox = 2, wisp = 1 },
  late = { japgwi = 4, fox = 4, changgwi = 2, wisp = 1 },
  few = { eoduksini = 1, dokkaebi = 1 },
  elite = "white_fox",
  bosses = { "jangsanbeom", "gumiho" },
  toughness = 1.08,
}
