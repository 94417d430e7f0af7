return character {
  name = { en = "Gumiho", ko = "구미호" },
  text = {
    en = "Nine hundred and ninety-nine years a fox, and one night short of being human.",
    ko = "여우로 구백구십구 년. 사람이 되기까지 딱 하룻밤이 모자란다.",
  },
  quote = { en = "I have given up liver. Mostly.", ko = "간은 끊었어. 거의." },
  order = 8,
  sprite = "characters/gumiho",
  portrait = "characters/gumiho_portrait",
  weapon = "fox_bead",
  stats = { max_health = 85, move_speed = 74 },
  perk = {
    name = { en = "Calling Her Kin", ko = "혼을 부르는 꼬리" },
    bonus = { spirit_chance = "+100%", damage = "+4%" },
  },
  unlock = {
    text = {
      en = "Do the fox at the inn her favour",
      ko = "주막의 구미호가 하는 부탁을 들어주세요",
    },
    when = function(totals) return totals.quests["joseon:foxs_favour"] == "done" end,
  },
}
