-- Moves that the village's enemies share. Those that take time wait, and end if the enemy dies.
-- A `side` is 1 for the right and -1 for the left.

local GLANCE = 0.1 -- seconds between looks at the player
local DROP = 16 -- from a shot to the ground, beyond which it has run off an edge
local LONGEST_FALL = 5 -- seconds
local LOB_GRAVITY = 320
local DUST = { sprite = "enemy_shots/rock_dust", count = 6, speed = 60, angle = -90, spread = 160 }

local moves = {}

---@param enemy Enemy
---@return integer side on which the player is
function moves.side_of_player(enemy) return run.player.x < enemy.x and -1 or 1 end

---@param side integer
---@return number
function moves.angle_of(side) return side > 0 and 0 or 180 end

---The ground under a place, or under where it is at another `x`. There is none over a pit.
---@param place Point
---@param x? number
---@return Point?
function moves.ground(place, x)
  local y = run:ground_below { x = x or place.x, y = place.y }
  return y and { x = x or place.x, y = y } or nil
end

---@param enemy Enemy
---@param across number
---@param up_or_down number
---@return boolean
function moves.is_near(enemy, across, up_or_down)
  return math.abs(run.player.x - enemy.x) <= across and math.abs(run.player.y - enemy.y) <= up_or_down
end

---Lets a walker go its usual way until it stands near the player. Nothing attacks from off screen.
---@param enemy Enemy
---@param across number
---@param up_or_down number
function moves.close_in(enemy, across, up_or_down)
  repeat
    wait(GLANCE)
  until enemy.visible and enemy.grounded and moves.is_near(enemy, across, up_or_down)
end

---Stands still, and does not turn round after a player who jumps over.
---@param enemy Enemy
---@param side integer
---@param seconds number
function moves.hold(enemy, side, seconds)
  local facing = moves.angle_of(side)
  enemy:dash { angle = facing, distance = 0, seconds = seconds }
end

---Plays a tag and stands, while a warning fills if there is one.
---@param enemy Enemy
---@param pose { tag: string, side: integer, seconds: number }
---@param warning? table a `Telegraph` without its seconds
function moves.wind_up(enemy, pose, warning)
  enemy:animate(pose.tag)
  if warning then enemy:warn(merged(warning, { seconds = pose.seconds })) end
  moves.hold(enemy, pose.side, pose.seconds)
end

---@param place Point on the ground
function moves.raise_dust(place) run:burst(place, DUST) end

---The shake, dust and noise of a heavy blow.
---@param place Point on the ground
function moves.thud(place)
  run:sound "slam_heavy"
  run:shake(2)
  moves.raise_dust(place)
end

---How far a leap at the player should go: no further than its reach, and never into a pit.
---@param enemy Enemy
---@param reach number
---@return number across
function moves.way_to_leap(enemy, reach)
  local across = math.max(-reach, math.min(run.player.x - enemy.x, reach))
  return moves.ground(enemy, enemy.x + across) and across or 0
end

---Leaps without turning round in the air, and stands for a moment where it lands.
---@param enemy Enemy
---@param side integer
---@param leap Leap
function moves.leap(enemy, side, leap)
  local facing = run:effect(function() moves.hold(enemy, side, LONGEST_FALL) end)
  enemy:leap(leap)
  facing:stop()
  moves.hold(enemy, side, GLANCE)
end

---Throws a shot in an arc that comes down on a place after a time.
---@param enemy Enemy
---@param shot string
---@param target Point
---@param seconds number
function moves.lob(enemy, shot, target, seconds)
  local across = (target.x - enemy.x) / seconds
  local down = (target.y - enemy.y) / seconds - LOB_GRAVITY * seconds / 2
  enemy:shoot {
    shot = shot,
    angle = math.deg(math.atan(down, across)),
    speed = math.sqrt(across * across + down * down),
    gravity = LOB_GRAVITY,
    walls = "stop",
  }
end

---Flies straight toward a place, for no longer than a time.
---@param enemy Enemy
---@param place Point
---@param speed number
---@param seconds? number
function moves.fly(enemy, place, speed, seconds)
  local distance = enemy:distance_to(place)
  seconds = math.max(seconds or distance / speed, GLANCE)
  enemy:dash { angle = enemy:angle_to(place), distance = math.min(distance, speed * seconds), seconds = seconds }
end

---Shows the tag `hidden` until the player comes near or hits it, and then `wake`. It hides only once.
---@param enemy Enemy
---@param range number
---@param waking number seconds
function moves.lie_in_wait(enemy, range, waking)
  if enemy.data.is_awake then return end
  repeat
    moves.wind_up(enemy, { tag = "hidden", side = 1, seconds = GLANCE })
  until enemy.health < enemy.max_health or moves.is_near(enemy, range, range)

  enemy.data.is_awake = true
  run:sound "lurk"
  moves.wind_up(enemy, { tag = "wake", side = moves.side_of_player(enemy), seconds = waking })
end

---A shot that runs along the ground, and ends at a wall or an edge.
---@param damage number
---@return ShotSpec
function moves.quake_shot(damage)
  return {
    sprite = "enemy_shots/quake",
    radius = 5,
    speed = 110,
    lifetime = 1.4,
    damage = damage,
    rotates = true,
    walls = "stop",
    task = function(shot)
      repeat
        wait(GLANCE / 2)
        local ground = moves.ground(shot)
      until not ground or ground.y > shot.y + DROP
      shot:remove()
    end,
  }
end

---Sends the enemy's shot `quake` both ways.
---@param enemy Enemy
---@param feet Point
function moves.quake(enemy, feet)
  moves.thud(feet)
  enemy:ring { shot = "quake", count = 2, angle = 0, x = feet.x, y = feet.y - 6 }
end

return moves
