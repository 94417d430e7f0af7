-- What the cemetery does by itself. Each function runs for as long as the stage does.

local graveyard = {}

local FOG_RINGS = { { distance = 124, banks = 11, turn = 4 }, { distance = 166, banks = 16, turn = -3 } }
local STRIKE_RADIUS, STRIKE_DAMAGE, STRIKE_WARNING = 22, 15, 1.1
local GRAVE_RANGE, GRAVE_PERSONAL_SPACE = 170, 30
local RISEN = { spider_doll = 2, tooth_flower = 1 }
local ROOTS_FROM, ROOTS_AT_ONCE, ROOT_SECONDS = 10 * 60, 2, 14

---Banks of fog drift round the player, and hide whatever is more than a few steps away.
function graveyard.fog()
  for _, ring in ipairs(FOG_RINGS) do
    for angle in fan(0, ring.banks) do
      run:hazard {
        sprite = "particles/fog",
        scale = 2,
        motion = "orbit",
        angle = angle,
        distance = ring.distance,
        turn = ring.turn,
        lifetime = math.huge,
      }
    end
  end
end

---Lightning marks the ground, then burns whoever stands there. No ordinary monster survives it.
function graveyard.lightning()
  while true do
    wait(math.random(12, 22))
    local place = run.player:ahead(math.random() * 360, math.random(15, 70))
    run:hazard {
      x = place.x,
      y = place.y,
      radius = STRIKE_RADIUS,
      fill = "#FF3D8BE6",
      damage = STRIKE_DAMAGE,
      delay = STRIKE_WARNING,
      lifetime = STRIKE_WARNING + 0.1,
    }
    wait(STRIKE_WARNING)

    run:sound "thunder"
    run:flash "#DDE8FF"
    run:shake(3)
    run:burst({ x = place.x, y = place.y - 64 }, { sprite = "particles/lightning", lifetime = 0.35 })
    run:light { x = place.x, y = place.y, radius = 120, color = "#C8D8FF", seconds = 0.35 }
    for _, enemy in ipairs(run.player:enemies_in { x = place.x, y = place.y, radius = STRIKE_RADIUS }) do
      if enemy.rank == "normal" then run:hurt(enemy, { damage = enemy.health }) end
    end
  end
end

---Graves near the player stir, and give up more of their dead as the night goes on.
function graveyard.graves()
  local graves = run:spots "grave"
  while true do
    wait(7)
    for _, grave in ipairs(graves) do
      local distance = run.player:distance_to(grave)
      if distance < GRAVE_RANGE and distance > GRAVE_PERSONAL_SPACE then
        run:burst(grave, { sprite = "bosses/summon_circle", scale = 0.6, lifetime = 0.8 })
        wait(0.6)
        run:burst(grave, { sprite = "particles/dust", count = 6, speed = 50 })
        run:spawn { enemy = RISEN, count = 1 + math.min(run.time // 240, 4), x = grave.x, y = grave.y }
      end
    end
  end
end

---In the second half of the night, hands break through the ground ahead of the player, and later sink back.
function graveyard.roots()
  while true do
    wait(6)
    for angle in fan(run.player.angle, run.time >= ROOTS_FROM and ROOTS_AT_ONCE or 0, 70) do
      local place = run.player:ahead(angle, math.random(55, 80))
      if run:is_open(place) then
        run:burst(place, { sprite = "particles/dust", count = 8, speed = 60 })
        local hand = run:spawn({ enemy = "root_hand", x = place.x, y = place.y })[1]
        run:start(function()
          wait(ROOT_SECONDS)
          if hand then hand:remove() end
        end)
      end
    end
  end
end

return graveyard
