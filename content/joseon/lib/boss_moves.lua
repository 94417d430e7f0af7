-- What the bosses' attacks are made of. Whatever will hurt is first marked on the ground in the colour of danger.

local moves = { DANGER = "#FF0044E6" }

local SAFETY = "#2CE8F5"
local BLOW_SECONDS = 0.15
local FAR, HURRY = 110, 85 -- a boss that is this far off comes at this speed
local WHOLE_SCREEN = 400
local DAZZLING = 100 -- a blow with this radius stays red, so that the screen does not flash

---@return integer sign 1 or -1
function moves.either_way() return math.random(2) == 1 and 1 or -1 end

---Whether the player could walk straight from one place for a distance.
---@param from Point
---@param angle number
---@param distance number
---@return boolean
function moves.is_clear(from, angle, distance)
  for step = distance, 1, -8 do
    if not run:is_open(ahead(from, angle, step)) then return false end
  end
  return true
end

---The direction nearest to an angle in which the player can walk for a distance.
---@param angle number
---@param distance number
---@return number? angle nil when they are walled in
function moves.way_out(angle, distance)
  for turn = 0, 180, 30 do
    if moves.is_clear(run.player, angle + turn, distance) then return angle + turn end
    if moves.is_clear(run.player, angle - turn, distance) then return angle - turn end
  end
end

---A straight strip whose middle is at a place.
---@param middle Point
---@param angle number
---@param length number
---@param radius number
---@return ShotOptions
function moves.lane(middle, angle, length, radius)
  local from = ahead(middle, angle, -length / 2)
  return { shape = "line", x = from.x, y = from.y, angle = angle, length = length, radius = radius }
end

---Everywhere but a circle.
---@param middle Point
---@param radius number
---@return ShotOptions
function moves.all_but(middle, radius)
  return { shape = "arc", arc = 360, x = middle.x, y = middle.y, radius = WHOLE_SCREEN, width = WHOLE_SCREEN - radius }
end

---@param boss Enemy
---@param area ShotOptions
---@param fields ShotOptions
local function lay(boss, area, fields) boss:zone(merged(area, fields)) end

---Marks where something is about to come. The mark itself is harmless: it ends as its delay does.
---@param boss Enemy
---@param area ShotOptions
---@param seconds number
function moves.mark(boss, area, seconds)
  local harmless = { fill = moves.DANGER, delay = seconds, lifetime = seconds }
  lay(boss, area, harmless)
end

---Marks an area, and waits until the boss has wound up.
---@param boss Enemy
---@param area ShotOptions
---@param seconds number
function moves.warn(boss, area, seconds)
  moves.mark(boss, area, seconds)
  moves.wind_up(boss, seconds)
end

---Waits, with the attack's animation timed so that its blow falls at the end.
---@param boss Enemy
---@param seconds number at least 0.5
function moves.wind_up(boss, seconds)
  run:sound "telegraph"
  wait(seconds - 0.5)
  boss:animate "attack"
  wait(0.5)
end

---Marks an area, which after a time turns white and hurts. It does not wait.
---@param boss Enemy
---@param area ShotOptions
---@param damage number
---@param seconds number
function moves.strike(boss, area, damage, seconds)
  run:start(function()
    moves.mark(boss, area, seconds)
    wait(seconds)
    local fill = area.radius < DAZZLING and "#FFFFFF" or moves.DANGER
    lay(boss, area, { fill = fill, damage = damage, lifetime = BLOW_SECONDS })
  end)
end

---Shows players and bots where it is safe.
---@param boss Enemy
---@param place Point
---@param seconds number
function moves.refuge(boss, place, seconds)
  run:light { x = place.x, y = place.y, radius = 24, color = SAFETY, refuge = true, seconds = seconds }
  local ring = { shape = "arc", arc = 360, radius = 9, width = 1.5, fill = SAFETY, damage = 0, lifetime = seconds }
  lay(boss, { x = place.x, y = place.y }, ring)
end

---Walks toward the player, and hurries if it has been left behind.
---@param boss Enemy
---@param seconds number
function moves.approach(boss, seconds)
  for _ = 1, seconds * 2 do
    boss:chase { seconds = 0.5, speed = boss:distance_to_player() > FAR and HURRY or nil }
  end
end

---@param place Point
function moves.puff(place) run:burst(place, { sprite = "boss_shots/puff", count = 5, speed = 60 }) end

---For the `enter` of a later phase: a roar, and perhaps a new look.
---@param suffix? string of the sprite's tags
---@return fun(boss: Enemy)
function moves.rage(suffix)
  return function(boss)
    if suffix then boss:wear(suffix) end
    run:sound "roar"
    moves.puff(boss)
    boss:animate "attack"
    wait(1)
  end
end

return moves
