return enemy {
  name = { en = "Onggi Jar", ko = "옹기" },
  sprite = "breakables/jar",
  rank = "scenery",
  health = 1,
  on_death = require("night").spill,
}
