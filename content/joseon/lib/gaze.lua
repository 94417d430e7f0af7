-- An eoduksini swells while the player faces it, and dwindles once they turn away.

local gaze = {}

local SIGHT, HALF_VIEW = 110, 50 -- pixels; degrees to each side of the way that the player faces
local GLANCE = 0.25 -- seconds between checks

---@param enemy Enemy
---@return boolean
local function is_watched(enemy)
  local turn = turn_between(run.player.angle, run.player:angle_to(enemy))
  return math.abs(turn) <= HALF_VIEW and enemy:distance_to_player() <= SIGHT
end

---Waits until an enemy has been watched, or not, for a time without a break.
---@param enemy Enemy
---@param watched boolean
---@param seconds number
function gaze.wait_for(enemy, watched, seconds)
  local held = 0
  while held < seconds do
    wait(GLANCE)
    held = is_watched(enemy) == watched and held + GLANCE or 0
  end
end

---Puts another kind in an enemy's place, as badly wounded as it was.
---@param enemy Enemy
---@param kind string
function gaze.become(enemy, kind)
  local share = (enemy.data.share or 1) * enemy.health / enemy.max_health
  local successor = run:spawn({ enemy = kind, x = enemy.x, y = enemy.y, health_factor = share })[1]
  if not successor then return end
  successor.data.share = share
  run:burst(enemy, { sprite = "particles/ink", count = 6, speed = 50 })
  enemy:remove()
end

return gaze
