local aim = {}

---Toward the nearest enemy in range that is no more than `slack` degrees off the way the player is going. With none
---there, toward the nearest on any side; with none in range at all, straight ahead.
---@param w Weapon
---@param range number
---@param slack number
---@return number angle
function aim.ahead(w, range, slack)
  local nearest = w:nearest_enemies(6, range)
  for _, enemy in ipairs(nearest) do
    local angle = w:angle_to(enemy)
    if math.abs((angle - w.angle + 180) % 360 - 180) <= slack then return angle end
  end
  return nearest[1] and w:angle_to(nearest[1]) or w.angle
end

return aim
