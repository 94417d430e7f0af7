-- Whether the player is running or holding ground. A weapon that asks must have `stance.watch` running in its `equip`.

local stance = {}

local GLANCE_SECONDS, LEAST_STEP = 0.1, 1
local SECONDS_TO_ROOT = 0.5

---@param w Weapon
function stance.watch(w)
  while true do
    local before = { x = w.x, y = w.y }
    wait(GLANCE_SECONDS)
    w.data.seconds_still = w:distance_to(before) >= LEAST_STEP and 0 or (w.data.seconds_still or 0) + GLANCE_SECONDS
  end
end

---@param w Weapon
---@return boolean
function stance.is_running(w) return w.data.seconds_still == 0 end

---@param w Weapon
---@return boolean
function stance.is_rooted(w) return (w.data.seconds_still or 0) >= SECONDS_TO_ROOT end

---Gives a point of health to a player who is holding ground, unless this weapon has just done so.
---@param w Weapon
---@param seconds_between number
function stance.mend(w, seconds_between)
  if not stance.is_rooted(w) or run.time < (w.data.next_healing or 0) then return end
  w.data.next_healing = run.time + seconds_between
  run.player:heal(1)
end

return stance
