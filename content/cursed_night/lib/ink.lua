-- Spilt ink. It does no harm, but it is slow to wade through; two pools are no slower than one.

local ink = {}

local RADIUS, SECONDS = 11, 4
local WADING = { move_speed = "x0.6" }
local GLANCE = 0.1 -- seconds between looks at the player

---@param pool Shot
local function cling(pool)
  while true do
    if pool:distance_to(run.player) <= RADIUS and run.time >= (run.data.wading_until or 0) then
      run.data.wading_until = run.time + GLANCE * 0.99
      run.player:boost { bonus = WADING, seconds = GLANCE }
    end
    wait(GLANCE)
  end
end

---For a definition's `shots`.
ink.pool =
  { sprite = "shots/ink_pool", underfoot = true, radius = RADIUS, damage = 0, lifetime = SECONDS, task = cling }

return ink
