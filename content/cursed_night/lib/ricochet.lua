local ricochet = {}

local REACH, CANDIDATES = 90, 12

---A shot's `on_hit`: turns it toward the nearest enemy that it has not yet struck. Its pierce limits how often.
---@param shot Shot
---@param struck Enemy
function ricochet.onward(shot, struck)
  shot.data[struck.id] = true
  if not shot.alive then return end
  for _, enemy in ipairs(shot:nearest_enemies(CANDIDATES, REACH)) do
    if not shot.data[enemy.id] then
      shot:steer { angle = shot:angle_to(enemy) }
      return
    end
  end
end

return ricochet
