local BOWSHOT, ARROW_SPEED = 130, 170

return enemy {
  name = { en = "Dead Royal Guard", ko = "죽은 금군" },
  sprite = "enemies/dead_guard",
  health = 26,
  speed = 30,
  radius = 5.5,
  touch_damage = 7,
  experience = 3,
  movement = "keep_distance",
  range = 78,
  knockback_factor = 0.6,
  shots = {
    arrow = {
      sprite = "enemy_shots/guard_arrow",
      rotates = true,
      radius = 2,
      speed = ARROW_SPEED,
      damage = 9,
      lifetime = BOWSHOT / ARROW_SPEED,
    },
  },

  loop = function(guard)
    wait(3 + math.random() * 1.5)
    if not guard.visible then return end
    local x, y, angle = guard.x, guard.y, guard:angle_to_player()
    guard:wind_up { shape = "line", length = BOWSHOT, radius = 2, angle = angle, seconds = 0.8 }
    run:sound "enemy_shot"
    guard:shoot { shot = "arrow", x = x, y = y, angle = angle } -- down the line shown, even if he was pushed off it
  end,
}
