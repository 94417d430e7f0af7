local FALL, GIRTH = 40, 7

return enemy {
  name = { en = "Possessed Jangseung", ko = "귀신 들린 장승" },
  sprite = "enemies/jangseung",
  health = 44,
  speed = 18,
  radius = 5.5,
  touch_damage = 9,
  experience = 3,
  knockback_factor = 0,
  shots = { fall = { shape = "line", length = FALL, radius = GIRTH, fill = "#FF0044", damage = 15, lifetime = 0.15 } },

  -- Nothing pushes it back. It leans away and falls like a tree, on friend and foe.
  loop = function(post)
    wait(0.5)
    if post:distance_to_player() > FALL then return end
    local angle = post:angle_to_player()
    post:wind_up { shape = "line", length = FALL, radius = GIRTH, angle = angle, seconds = 0.9 }
    run:sound "slam"
    post:zone { shot = "fall", angle = angle }
    for _, other in ipairs(post:enemies_in { shape = "line", length = FALL, radius = GIRTH, angle = angle }) do
      if other.rank == "normal" and other.definition ~= post.definition then
        run:hurt(other, { damage = other.max_health / 2 })
      end
    end
    post:dash { angle = angle, distance = FALL / 3, seconds = 0.1 }
    post:chase { speed = 0, seconds = 0.5 }
    wait(2)
  end,
}
