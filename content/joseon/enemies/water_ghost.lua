local GRASP, WARNING = 12, 1
local DRAG = { bonus = { move_speed = "x0.55" }, seconds = 1.2 }

return enemy {
  name = { en = "Water Ghost", ko = "물귀신" },
  sprite = "enemies/water_ghost",
  health = 22,
  speed = 30,
  radius = 5.5,
  touch_damage = 7,
  experience = 3,
  movement = "keep_distance",
  range = 62,
  ghost = true,
  shots = {
    hands = {
      sprite = "enemy_shots/drowned_hands",
      fill = "#FF0044E6",
      radius = GRASP,
      damage = 8,
      delay = WARNING,
      lifetime = WARNING + 0.5,
    },
  },

  -- She sinks, and her hands come up where the player stood, to drag at their ankles. Two drag no harder than one.
  loop = function(ghost)
    wait(3 + math.random() * 1.5)
    if not ghost.visible then return end
    local place = { x = run.player.x, y = run.player.y }
    ghost:animate "attack"
    ghost:zone { shot = "hands", x = place.x, y = place.y }
    ghost:chase { speed = 0, seconds = WARNING }
    run:sound "water"
    if run.player:distance_to(place) > GRASP or run.time < (run.data.dragged_until or 0) then return end
    run.data.dragged_until = run.time + DRAG.seconds
    run.player:boost(DRAG)
  end,
}
