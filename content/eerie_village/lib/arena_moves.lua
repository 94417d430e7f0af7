-- What the bosses' fights are made of. A boss's body is harmless, since it is too tall to jump over and the first
-- weapon is short: only its moves hurt, and each is marked first. A `way` is 1 for right and -1 for left.

local moves = { DANGER = "#FF0044E6" }

local SOUNDING_GAP = 32
local WALL_GAP = 44 -- from the arena's side to a boss that stands there
local NEAR = 36
local CHARGE_RADIUS, FIRST_STRETCH = 11, 80
local FAINT = "#FF0044A0"
local BLOW_SECONDS = 0.12
local POSE_SECONDS = { rush = 0.2, leap = 0.2, rest = 0.6 }
local LEAP_HEIGHT, LEAP_SECONDS = 81, 0.9 -- under the stages' gravity
local QUAKE_HEIGHT = 7
local LOW, HIGH = 8, 38 -- over the player's ground: one is jumped, and the other hits only those who jump

---The screen. Its floor is the lowest ground across it, so that no platform is taken for the floor.
---@return { left: number, right: number, middle: number, top: number, floor: number }
function moves.arena()
  local camera = run.camera
  local middle, floor = (camera.left + camera.right) / 2, run.player.y
  for x = camera.left + SOUNDING_GAP, camera.right - SOUNDING_GAP, SOUNDING_GAP do
    floor = math.max(floor, run:ground_below { x = x, y = run.player.y } or floor)
  end
  return { left = camera.left, right = camera.right, middle = middle, top = camera.top, floor = floor }
end

---@param way integer
---@return number angle
function moves.angle(way) return way > 0 and 0 or 180 end

---@param from Point
---@return integer way
function moves.way_to_player(from) return run.player.x < from.x and -1 or 1 end

---@param way integer
---@return number x where a boss stands at that side
function moves.side(way)
  local arena = moves.arena()
  return way > 0 and arena.right - WALL_GAP or arena.left + WALL_GAP
end

---@param from Point
---@return integer way in which there is more room
function moves.way_inward(from) return from.x < moves.arena().middle and 1 or -1 end

---@param x number
---@return number x the nearest at which a boss fits
function moves.within(x) return math.max(moves.side(-1), math.min(x, moves.side(1))) end

---@return number y of the floor or platform under the player
function moves.player_ground() return run:ground_below(run.player) or moves.arena().floor end

---@param place Point
function moves.dust(place)
  run:burst(place, { sprite = "boss_shots/dust", count = 5, speed = 70, angle = -90, spread = 170 })
end

---Marks where something is about to pass. It does not wait.
---@param boss Enemy
---@param area Area
---@param seconds number
function moves.mark(boss, area, seconds) boss:warn(merged(area, { seconds = seconds })) end

---Marks a circle, which hurts once it has filled. It does not wait.
---@param boss Enemy
---@param blow { x: number, y: number, radius: number, damage: number, delay: number }
function moves.strike(boss, blow)
  boss:zone {
    x = blow.x,
    y = blow.y,
    radius = blow.radius,
    damage = blow.damage,
    delay = blow.delay,
    lifetime = blow.delay + BLOW_SECONDS,
    fill = moves.DANGER,
  }
end

---Keeps up a pose. It does not wait.
---@param boss Enemy
---@param tag "rush"|"leap"|"rest"
---@param seconds number
function moves.pose(boss, tag, seconds)
  run:start(function()
    for _ = 1, math.floor(seconds / POSE_SECONDS[tag] + 0.5) do
      boss:animate(tag)
      wait(POSE_SECONDS[tag])
    end
  end)
end

---Stands still without turning after the player.
---@param boss Enemy
---@param way integer
---@param seconds number
function moves.hold(boss, way, seconds) boss:dash { angle = moves.angle(way), distance = 0.01, seconds = seconds } end

---Draws back, and returns as the blow falls.
---@param boss Enemy
---@param seconds number 1.5 at most
---@param way? integer toward the player unless given
function moves.wind_up(boss, seconds, way)
  run:sound "telegraph"
  boss:animate "ready"
  moves.hold(boss, way or moves.way_to_player(boss), seconds)
  boss:animate "attack"
end

---The player's turn.
---@param boss Enemy
---@param seconds number
function moves.rest(boss, seconds)
  moves.pose(boss, "rest", seconds)
  moves.hold(boss, moves.way_to_player(boss), seconds)
end

---Walks until it is near the player, or the time is up.
---@param boss Enemy
---@param seconds number
function moves.approach(boss, seconds)
  for _ = 1, seconds * 5 do
    if math.abs(run.player.x - boss.x) < NEAR then return end
    boss:chase { seconds = 0.2 }
  end
end

---A blow just ahead, which is answered by stepping back or by slipping behind.
---@param boss Enemy
---@param blow { damage: number, seconds: number, sprite?: string }
function moves.swipe(boss, blow)
  local way = moves.way_to_player(boss)
  local x, y = boss.x + way * 24, moves.arena().floor - 18
  moves.strike(boss, { x = x, y = y, radius = 24, damage = blow.damage, delay = blow.seconds })
  moves.wind_up(boss, blow.seconds, way)

  run:sound "club"
  run:shake(2)
  if blow.sprite then
    boss:zone { sprite = blow.sprite, x = x, y = y, angle = moves.angle(way), rotates = true, lifetime = 0.2 }
  else
    moves.dust { x = x, y = y + 14 }
  end
  moves.hold(boss, way, 0.4)
end

---Leaps high enough to be run under. Only the landing hurts, and it is marked from the crouch.
---@param boss Enemy
---@param leap { x: number, damage: number, crouch?: number, tag?: "rush"|"leap" }
function moves.leap(boss, leap)
  local x, floor = moves.within(leap.x), moves.arena().floor
  local way, crouch = x < boss.x and -1 or 1, leap.crouch or 0.5
  moves.strike(boss, { x = x, y = floor - 8, radius = 24, damage = leap.damage, delay = crouch + LEAP_SECONDS })
  moves.wind_up(boss, crouch, way)

  run:sound("dash", -5)
  moves.pose(boss, leap.tag or "rush", LEAP_SECONDS - 0.1)
  run:start(function() boss:leap { height = LEAP_HEIGHT, across = x - boss.x } end)
  moves.hold(boss, way, LEAP_SECONDS)

  boss:animate "attack"
  run:sound "slam_heavy"
  run:shake(3)
  moves.dust { x = x, y = floor - 4 }
end

---Leaps to the side that is further from the player, to attack from there.
---@param boss Enemy
---@param damage number
---@param tag? "rush"|"leap"
function moves.withdraw(boss, damage, tag)
  moves.leap(boss, { x = moves.side(moves.way_inward(run.player)), damage = damage, tag = tag })
  wait(0.3)
end

---Sends the boss's shot `quake` both ways along the floor, to be jumped.
---@param boss Enemy
function moves.quake(boss)
  for angle in fan(0, 2) do
    boss:shoot { shot = "quake", angle = angle, y = moves.arena().floor - QUAKE_HEIGHT }
  end
end

---A stretch of the floor from a charging boss's tail onward, low enough to be jumped and to pass under every platform.
---@param tail number x
---@param way integer
---@param fields table
---@return table fields with that shape
local function along_floor(tail, way, fields)
  fields.shape, fields.angle, fields.radius = "line", moves.angle(way), CHARGE_RADIUS
  fields.x, fields.y = tail, moves.arena().floor - CHARGE_RADIUS - 1
  return fields
end

---Rushes to the far side. Its way is marked faintly, and boldly where there will be no time to react.
---@param boss Enemy
---@param rush { damage: number, speed: number, length: number, seconds: number }
function moves.charge(boss, rush)
  local way = moves.way_inward(boss)
  local angle, distance, tail = moves.angle(way), math.abs(moves.side(way) - boss.x), boss.x - way * rush.length / 2
  local whole_way = { length = distance + rush.length, fill = FAINT, delay = rush.seconds, lifetime = rush.seconds }
  boss:zone(along_floor(tail, way, whole_way))
  moves.mark(boss, along_floor(tail, way, { length = FIRST_STRETCH }), rush.seconds)
  moves.wind_up(boss, rush.seconds, way)

  -- An endless shot ends with the phase, so a charge that is cut short leaves nothing flying on.
  local body = { length = rush.length, speed = rush.speed, damage = rush.damage }
  body.pierce, body.lifetime = math.huge, math.huge
  local shot = boss:shoot(along_floor(tail, way, body))
  run:sound "charge"
  moves.pose(boss, "rush", distance / rush.speed)
  boss:dash { angle = angle, distance = distance, seconds = distance / rush.speed }

  if shot then shot:remove() end
  run:sound "slam_heavy"
  run:shake(3)
  moves.dust(boss:ahead(angle, 24))
end

---Shoots level with the player's ground. Each shot is `low`, to be jumped, or `high`, to be stood under.
---@param boss Enemy
---@param shot string
---@param lanes ("low"|"high")[]
function moves.volley(boss, shot, lanes)
  for _, lane in ipairs(lanes) do
    local way, y = moves.way_to_player(boss), moves.player_ground() - (lane == "low" and LOW or HIGH)
    moves.mark(boss, { shape = "line", y = y, angle = moves.angle(way), length = 290, radius = 2 }, 0.7)
    moves.wind_up(boss, 0.7, way)
    run:sound "enemy_shot"
    boss:shoot { shot = shot, y = y, angle = moves.angle(way) }
    moves.hold(boss, way, 0.4)
  end
end

---For the `enter` of a later phase: a roar, during which the last phase's shots fly off, and perhaps a new look.
---@param suffix? string of the sprite's tags
---@return fun(boss: Enemy)
function moves.rage(suffix)
  return function(boss)
    moves.wind_up(boss, 1.2)
    if suffix then boss:wear(suffix) end
    boss:animate "attack"
    run:sound "roar"
    run:shake(4)
    moves.dust(boss)
    wait(1.2)
  end
end

return moves
