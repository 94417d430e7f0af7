local aim = {}

---Straight ahead, but turned toward the nearest enemy that is no more than `slack` degrees off it.
---@param w Weapon
---@param range number
---@param slack number
---@return number angle
function aim.ahead(w, range, slack)
  for _, enemy in ipairs(w:nearest_enemies(6, range)) do
    local angle = w:angle_to(enemy)
    if math.abs((angle - w.angle + 180) % 360 - 180) <= slack then return angle end
  end
  return w.angle
end

return aim
