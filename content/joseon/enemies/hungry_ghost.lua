local REACH, MEAL = 20, 0.25 -- pixels; the share of its health that each diner gets back

return enemy {
  name = { en = "Hungry Ghost", ko = "아귀" },
  sprite = "enemies/hungry_ghost",
  health = 20,
  speed = 21,
  radius = 6,
  touch_damage = 9,
  experience = 2,
  knockback_factor = 0.4,

  -- The hungry ghosts round it feed on what is left.
  on_death = function(fallen)
    for _, diner in ipairs(fallen:enemies_in { radius = REACH }) do
      if diner.definition == fallen.definition then diner:heal(diner.max_health * MEAL) end
    end
  end,
}
