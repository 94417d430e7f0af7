local treasure = require "treasure"

return enemy {
  name = { en = "Frenzied Doll", ko = "폭주 인형" },
  sprite = "enemies/frenzied_doll",
  rank = "elite",
  aura = "#FF6BD6A0",
  health = 54,
  speed = 30,
  radius = 7.5,
  touch_damage = 24,
  knockback_factor = 0.3,
  experience = 20,
  currency = 10,
  death_sound = "elite_kill",

  on_death = function(doll)
    doll:summon { enemy = "little_doll", count = 3, radius = 8 }
    treasure.from_elite(doll)
  end,
}
