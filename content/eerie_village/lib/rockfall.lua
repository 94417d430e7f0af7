-- A rock that falls from above the screen, after a trickle of dust has shown where.

local WARNING_SECONDS, TRICKLES = 0.8, 4
local GRAVITY, START_SPEED, RADIUS, DAMAGE = 420, 40, 6, 12

---@param place Point on the ground
return function(place)
  run:sound "rock_rumble"
  for _ = 1, TRICKLES do
    run:burst(
      { x = place.x, y = run.camera.top + 26 },
      { sprite = "enemy_shots/rock_dust", gravity = 500, lifetime = 0.7 }
    )
    wait(WARNING_SECONDS / TRICKLES)
  end

  local top = math.min(run.camera.top, place.y - 64)
  local drop = place.y - RADIUS - top
  run:hazard {
    sprite = "enemy_shots/rock",
    x = place.x,
    y = top,
    angle = 90,
    speed = START_SPEED,
    gravity = GRAVITY,
    radius = RADIUS,
    damage = DAMAGE,
    lifetime = (math.sqrt(START_SPEED * START_SPEED + 2 * GRAVITY * drop) - START_SPEED) / GRAVITY,
    on_expire = function(rock)
      run:sound "rock_crash"
      run:burst(rock, { sprite = "enemy_shots/rock_dust", count = 4, speed = 50, angle = 270, spread = 160 })
    end,
  }
end
