local SPLASH, WARNING = 24, 1

return enemy {
  name = { en = "Cauldron Crab", ko = "가마솥 게" },
  sprite = "enemies/cauldron_crab",
  health = 44,
  speed = 21,
  radius = 6,
  touch_damage = 11,
  experience = 3,
  knockback_factor = 0.3,
  shots = { brew = { radius = SPLASH, fill = "#FF3D8BE6", damage = 13, delay = WARNING, lifetime = WARNING + 0.1 } },

  -- Its pot boils over, and scalds friend and foe.
  on_death = function(crab)
    crab:zone { shot = "brew" }
    wait(WARNING)
    run:sound "break_pot"
    run:burst(crab, { sprite = "shots/poison_cloud", lifetime = 0.4 })
    run:burst(crab, { sprite = "particles/poison", count = 8, speed = 70, lifetime = 0.4 })
    for _, neighbour in ipairs(crab:enemies_in { radius = SPLASH }) do
      if neighbour.rank == "normal" then run:hurt(neighbour, { damage = neighbour.max_health / 2, knockback = 8 }) end
    end
  end,
}
