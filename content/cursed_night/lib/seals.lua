-- The founders' wax seals, which show on the floor of the tower and break underfoot.

local seals = {}

local RADIUS, GLANCE = 13, 0.1
local WAX = { sprite = "bosses/wax_seal", underfoot = true, tint = "#FFD060" }
local RIM = { shape = "arc", arc = 360, width = 1.5, radius = RADIUS, fill = "#C8F4F7" }

---@param look table
---@param place Point
---@return Shot?
local function show(look, place) return run:hazard(merged(look, { x = place.x, y = place.y, lifetime = math.huge })) end

---Shows a seal, and waits until the player treads on it or the time is up.
---@param place Point
---@param seconds number
---@return boolean is_broken
function seals.await(place, seconds)
  local marks = { show(WAX, place), show(RIM, place) }
  local ends, is_broken = run.time + seconds, false
  while run.time < ends and not is_broken do
    run:light { x = place.x, y = place.y, radius = RADIUS * 2.5, refuge = true, seconds = GLANCE }
    wait(GLANCE)
    is_broken = run.player:distance_to(place) <= RADIUS
  end

  for _, mark in pairs(marks) do
    mark:remove()
  end
  if is_broken then
    run:sound "seal_break"
    run:burst(place, { sprite = "particles/spark", count = 14, speed = 110, lifetime = 0.5 })
  end
  return is_broken
end

return seals
