local horde = {}

local FROM = 14 * 60 + 45
local LEFT_BEHIND, JUST_HIDDEN = 16, 12 -- pixels beyond the screen
local BITES_FROM, PATIENCE, BITE_GAP = 3 * 60, 12, 4 -- seconds
local BITE = { radius = 12, fill = "#FF3D8BE6", damage = 20, delay = 1, lifetime = 1.1 }

---@param view { left: number, top: number, right: number, bottom: number }
---@param place Point
---@return number pixels negative for a place on screen
local function beyond(view, place)
  local x, y = place.x, place.y
  return math.max(view.left - x, x - view.right, view.top - y, y - view.bottom)
end

---The last horde cannot be outrun: whoever is left behind comes in again ahead of the player.
local function close_in()
  wait(0.25)
  if run.time < FROM then return end
  local player, view = run.player, run.camera
  local behind = player:ahead(player.angle + 180, 220)
  for _, enemy in ipairs(player:enemies_in { x = behind.x, y = behind.y, radius = 170 }) do
    if beyond(view, enemy) > LEFT_BEHIND and enemy.rank == "normal" then
      local place = player:ahead(player.angle + math.random(-60, 60), 205)
      place.x = math.min(math.max(place.x, view.left - JUST_HIDDEN), view.right + JUST_HIDDEN)
      place.y = math.min(math.max(place.y, view.top - JUST_HIDDEN), view.bottom + JUST_HIDDEN)
      if beyond(view, place) > JUST_HIDDEN / 2 and run:is_open(place) then enemy:move_to(place) end
    end
  end
end

---The ground bites whoever has stood on one spot for too long, after a second's warning.
local function bite_the_idle()
  local player, still_seconds = run.player, 0
  local spot = { x = player.x, y = player.y }
  while true do
    wait(1)
    still_seconds = run.time >= BITES_FROM and player:distance_to(spot) < BITE.radius and still_seconds + 1 or 0
    if still_seconds == 0 then spot = { x = player.x, y = player.y } end
    if still_seconds >= PATIENCE and still_seconds % BITE_GAP == 0 then run:hazard(BITE) end
  end
end

---For the `enter` of a boss's first phase: most of the horde goes up in dust.
---@param boss Enemy
function horde.make_way(boss)
  run:sound "darkness"
  for index, enemy in ipairs(boss:enemies_in { radius = 500 }) do
    if enemy.rank == "normal" and index % 10 >= 3 then
      run:burst(enemy, { sprite = "particles/dust" })
      enemy:remove()
    end
  end
end

---For a stage's `loop`. It never returns.
function horde.hunt()
  run:start(bite_the_idle)
  while true do
    close_in()
  end
end

return horde
