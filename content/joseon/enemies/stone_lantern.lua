return enemy {
  name = { en = "Stone Lantern", ko = "석등" },
  sprite = "breakables/stone_lantern",
  rank = "scenery",
  health = 1,
  on_death = require("night").spill,
  light = 32,
  glow = "#FEAE34",

  on_death = function(lantern) run:burst(lantern, { sprite = "particles/spark", count = 6, speed = 50 }) end,
}
