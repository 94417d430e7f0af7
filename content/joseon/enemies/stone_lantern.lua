local night = require "night"

return enemy {
  name = { en = "Stone Lantern", ko = "석등" },
  sprite = "breakables/stone_lantern",
  rank = "scenery",
  health = 1,
  light = 32,
  glow = "#FEAE34",

  on_death = function(lantern)
    run:burst(lantern, { sprite = "particles/spark", count = 6, speed = 50 })
    night.spill(lantern)
  end,
}
