local treasure = require "treasure"

local AURA_RADIUS = 48

return enemy {
  name = { en = "Blazing Candle", ko = "화염 양초" },
  sprite = "enemies/blazing_candle",
  rank = "elite",
  aura = "#FF6BD6A0",
  light = AURA_RADIUS + 12,
  glow = "#FF9F43",
  health = 42,
  speed = 30,
  radius = 7.5,
  touch_damage = 27,
  knockback_factor = 0.3,
  ghost = true,
  experience = 20,
  currency = 10,
  death_sound = "elite_kill",
  on_death = treasure.from_elite,

  loop = function(candle)
    for _, neighbour in ipairs(candle:enemies_in { radius = AURA_RADIUS }) do
      if neighbour.rank == "normal" then neighbour:afflict { id = "kindled", seconds = 0.8 } end
    end
    wait(0.5)
  end,
}
