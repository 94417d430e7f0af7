local CONTENTS = { "bread", "bread", "bread", "purse", "magnet", "bell", "bell" }

return enemy {
  name = { en = "Wooden Crate", ko = "나무 상자" },
  sprite = "breakables/crate",
  rank = "scenery",
  health = 1,
  death_sound = "break_crate",

  on_death = function(crate) run:drop { pickup = CONTENTS[math.random(#CONTENTS)], x = crate.x, y = crate.y } end,
}
