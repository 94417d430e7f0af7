-- The burning trail that the fire can and the moon bonfire leave behind a running player.

local field_fire = {}

local STRIDE, GLANCE_SECONDS = 13, 0.05
local FLAME_SHARE, SCORCH_SHARE, SCORCH_SECONDS = 0.4, 0.2, 1.5

---@type ShotSpec
field_fire.flame = { sprite = "shots/field_fire", underfoot = true, radius = 8, knockback = 0 }

---@param w Weapon
---@return StatusHit
function field_fire.scorch(w) return { id = "scorched", seconds = SCORCH_SECONDS, power = w.damage * SCORCH_SHARE } end

---Lights a `flame` at each stride, for as long as the task lasts.
---@param w Weapon
function field_fire.trail(w)
  while true do
    local last = { x = w.x, y = w.y }
    repeat
      wait(GLANCE_SECONDS)
    until w:distance_to(last) >= STRIDE * w.area
    w:zone { shot = "flame", damage = w.damage * FLAME_SHARE, status = field_fire.scorch(w) }
  end
end

return field_fire
