return character {
  name = { en = "Milo", ko = "밀로" },
  text = {
    en = "The innkeeper's son. He touches all that he is told not to, and has never once been caught.",
    ko = "여관 주인의 아들. 손대지 말라는 건 다 건드리지만, 한 번도 붙잡힌 적이 없다.",
  },
  quote = { en = "It was already broken!", ko = "원래 깨져 있던 거예요!" },
  order = 4,
  sprite = "characters/milo",
  portrait = "characters/milo_portrait",
  weapon = "plates",
  stats = { max_health = 85, move_speed = 72 },
  bonus = { damage = "+15%", poison = "+15%" },
  perk = { name = { en = "Never Caught", ko = "날쌘 발뺌" }, bonus = { dodge = 0.15 } },
  unlock = {
    text = { en = "Defeat a boss three times in all", ko = "보스를 모두 합쳐 세 번 물리치세요" },
    when = function(totals)
      local defeated = 0
      for _, kills in pairs(totals.bosses) do
        defeated = defeated + kills
      end
      return defeated >= 3
    end,
  },
}
