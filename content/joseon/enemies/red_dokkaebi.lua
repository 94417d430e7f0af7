local SMASH, UNSEEN = 22, 1

return enemy {
  name = { en = "Red Dokkaebi", ko = "붉은 도깨비" },
  sprite = "enemies/red_dokkaebi",
  rank = "elite",
  aura = "#FEAE34A0",
  health = 110,
  speed = 30,
  radius = 8,
  touch_damage = 14,
  knockback_factor = 0.2,
  experience = 20,
  currency = 5,
  shots = { smash = { radius = SMASH, fill = "#FF0044", damage = 18, lifetime = 0.15 } },

  -- He pulls on his magic cap and is gone, until his club comes down where the player stood.
  loop = function(dokkaebi)
    dokkaebi:shield(false)
    wait(3)
    if not dokkaebi.visible then return end
    local place = { x = run.player.x, y = run.player.y }
    dokkaebi:shield(true)
    dokkaebi:animate "vanish"
    run:start(function() dokkaebi:telegraph { x = place.x, y = place.y, radius = SMASH, seconds = UNSEEN } end)
    dokkaebi:chase { speed = 0, seconds = UNSEEN }

    dokkaebi:shield(false)
    dokkaebi:zone { shot = "smash", x = place.x, y = place.y }
    dokkaebi:move_to(place)
    dokkaebi:animate "attack"
    run:sound "slam"
    run:shake(2)
    dokkaebi:chase { speed = 0, seconds = 1 }
  end,
}
