local moves = require "enemy_moves"

local SPEED, DISTANCE, HOVER = 34, 72, 12
local CALLS = 3 -- imps that one ghost can call in its life
local WIND_UP = 0.8

---@param ghost Enemy
local function drift(ghost)
  local beside = { x = run.player.x - moves.side_of_player(ghost) * DISTANCE, y = run.player.y - HOVER }
  moves.fly(ghost, beside, SPEED, 0.3)
  ghost:chase { speed = 0, seconds = 0.05 }
end

---Where an imp will answer: on the ground behind the ghost, well away from the player.
---@param ghost Enemy
---@return Point?
local function place_to_call(ghost)
  if (ghost.data.calls or 0) >= CALLS then return nil end
  local ground = moves.ground(ghost, ghost.x - moves.side_of_player(ghost) * 20)
  return ground and { x = ground.x, y = ground.y - 8 }
end

return enemy {
  name = { en = "Bell Ghost", ko = "범종 귀신" },
  sprite = "enemies/bell_ghost",
  health = 190,
  speed = SPEED,
  radius = 10,
  touch_damage = 5,
  experience = 0,
  movement = "keep_distance",
  range = DISTANCE,
  ghost = true,
  knockback_factor = 0,
  shots = {
    toll = { sprite = "enemy_shots/toll", radius = 4, speed = 52, lifetime = 2.6, damage = 6, rotates = true },
  },

  -- It floats out of reach and strikes its own bell. A slow ring of sound spreads, and an imp comes running.
  loop = function(ghost)
    repeat
      drift(ghost)
    until ghost.visible and moves.is_near(ghost, 130, 60) and run.time >= (ghost.data.rings_at or 0)

    local side, place = moves.side_of_player(ghost), place_to_call(ghost)
    local warning = place and { x = place.x, y = place.y, radius = 7 }
    moves.wind_up(ghost, { tag = "attack", side = side, seconds = WIND_UP }, warning)

    run:sound "alarm"
    ghost:ring { shot = "toll", count = 7 }
    if place then
      ghost.data.calls = (ghost.data.calls or 0) + 1
      ghost:summon { enemy = "imp", radius = 0, x = place.x, y = place.y }
    end
    moves.hold(ghost, side, 0.5)
    ghost.data.rings_at = run.time + 2.5 + math.random()
  end,
}
