local ricochet = {}

local REACH, CANDIDATES = 90, 12
local PACKED_WITHIN = 24

---A shot's `on_hit`: turns it toward the nearest enemy that it has not yet struck. Its pierce limits how often.
---In a packed crowd it flies straight on, or it would spend itself on one spot before it could be seen.
---@param shot Shot
---@param struck Enemy
function ricochet.onward(shot, struck)
  shot.data[struck.id] = true
  if not shot.alive then return end

  local nearest = shot:nearest_enemies(CANDIDATES, REACH)
  if nearest[CANDIDATES] and shot:distance_to(nearest[CANDIDATES]) < PACKED_WITHIN then return end
  for _, enemy in ipairs(nearest) do
    if not shot.data[enemy.id] then
      shot:steer { angle = shot:angle_to(enemy) }
      return
    end
  end
end

return ricochet
