-- The tower's weather. Now and then a seal shows on the floor, and Morgana's tears fall until it is broken or fades.
-- Each drop is marked before it lands, and gets up as a black tear.

local seals = require "seals"

local black_rain = {}

local GAP, SHOWER, DROP_GAP, WARNING = 50, 14, 0.4, 1 -- seconds
local SEAL_DISTANCE, SPREAD, BLAST = 76, 70, 70 -- pixels
local FALL, FALL_SECONDS = 90, 0.3

local function drop()
  local place = run.player:ahead(math.random() * 360, math.random(0, SPREAD))
  if not run:is_open(place) then return end
  local x, y = place.x, place.y
  run:hazard { x = x, y = y, radius = 10, fill = "#FF3D8BE6", damage = 10, delay = WARNING, lifetime = WARNING + 0.1 }
  wait(WARNING - FALL_SECONDS)
  run:hazard {
    sprite = "bosses/tear",
    rotates = true,
    x = x,
    y = y - FALL,
    angle = 90,
    speed = FALL / FALL_SECONDS,
    lifetime = FALL_SECONDS,
  }
  wait(FALL_SECONDS)
  run:sound("ink", 4)
  run:spawn { enemy = "black_tear", x = x, y = y }
end

---A seal that breaks takes the ordinary monsters round it along.
---@param place Point
local function blast(place)
  run:shake(3)
  run:light { x = place.x, y = place.y, radius = 2 * BLAST, seconds = 0.4 }
  for _, enemy in ipairs(run.player:enemies_in { x = place.x, y = place.y, radius = BLAST }) do
    if enemy.rank == "normal" then run:hurt(enemy, { damage = enemy.health }) end
  end
end

local function shower()
  local is_raining = true
  run:announce { en = "Black rain! Tread on the seal to stop it.", ko = "검은 비! 봉인을 밟으면 그칩니다." }
  run:sound "morgana_cry"
  run:start(function()
    while is_raining do
      run:start(drop)
      wait(DROP_GAP)
    end
  end)

  local place = run:open_place(math.random() * 360, SEAL_DISTANCE)
  if seals.await(place, SHOWER) then blast(place) end
  is_raining = false
end

---Runs for as long as the stage does. No shower begins while there is a boss.
function black_rain.fall()
  while true do
    wait(GAP)
    if not run:enemies("boss")[1] then shower() end
  end
end

return black_rain
