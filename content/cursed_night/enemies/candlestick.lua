return enemy {
  name = { en = "Candle", ko = "양초" },
  sprite = "breakables/candle",
  rank = "scenery",
  health = 1,
  light = 26,
  glow = "#FF9F43",
  death_sound = "break_pot",

  -- The spilt wax burns on for a while.
  on_death = function(wax) run:light { x = wax.x, y = wax.y, radius = 34, color = "#B07840", seconds = 20 } end,
}
