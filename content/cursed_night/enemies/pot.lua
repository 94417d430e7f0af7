return enemy {
  name = { en = "Flowerpot", ko = "꽃 화분" },
  sprite = "breakables/pot",
  rank = "scenery",
  health = 1,
  experience = 5,
  death_sound = "break_pot",

  on_death = function(pot) run:burst(pot, { sprite = "particles/petal", count = 5, speed = 60 }) end,
}
