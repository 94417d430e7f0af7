-- How weapons choose where to strike.

local sighting = {}

local CANDIDATES = 24

---The one with the most health at full strength; of equals, the nearest.
---@param w Weapon
---@param range number
---@return Enemy?
function sighting.biggest(w, range)
  local biggest
  for _, enemy in ipairs(w:nearest_enemies(CANDIDATES, range)) do
    if not biggest or enemy.max_health > biggest.max_health then biggest = enemy end
  end
  return biggest
end

---One enemy for each of the weapon's `amount`, nearest first. With too few in range, they are named again.
---@param w Weapon
---@param range number
---@return Enemy[]
function sighting.one_each(w, range)
  local nearest, targets = w:nearest_enemies(w.amount, range), {}
  for index = 1, nearest[1] and w.amount or 0 do
    targets[index] = nearest[(index - 1) % #nearest + 1]
  end
  return targets
end

return sighting
