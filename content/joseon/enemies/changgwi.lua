local REACH, BONDAGE = 32, 4 -- pixels; seconds

return enemy {
  name = { en = "Changgwi", ko = "창귀" },
  sprite = "enemies/changgwi",
  health = 16,
  speed = 27,
  radius = 5.5,
  touch_damage = 8,
  experience = 2,
  ghost = true,

  -- A tiger's thrall goes free only by finding another to take its place.
  on_death = function(thrall)
    local heir = thrall:nearest_enemy(REACH)
    if heir and heir.rank == "normal" then heir:afflict { id = "tiger_bound", seconds = BONDAGE } end
  end,
}
