-- A stage from its start to the arena's gate: encounters, finds, falling rocks and the safe ledge.

local encounters = require "encounters"
local equipment = require "equipment"
local lessons = require "lessons"
local rockfall = require "rockfall"
local sections = require "sections"

local LOOK_SECONDS = 0.1
local HALF_HEIGHT, FIND_LIFT = 10, 8
local LEFT_BEHIND, WARD_MARGIN, ROCK_MARGIN = 400, 12, 48
local ROCK_PERIOD = 2.5
local COINS = { normal = 1, elite = 12 }

---@param journey Journey
local function lay_out_finds(journey)
  if journey.has_finds then return end
  journey.has_finds = true
  for _, spot in ipairs(run:spots "item") do
    local is_there = math.random() < (spot.properties.chance or 1)
    if is_there then run:drop { pickup = equipment.choose(), x = spot.x, y = spot.y - FIND_LIFT } end
  end
  for _, spot in ipairs(run:spots "food") do
    run:drop { pickup = "rice_cake", x = spot.x, y = spot.y - FIND_LIFT }
  end
end

---@param spot Spot
local function keep_rocks_falling(spot)
  local period = math.max(spot.properties.period or ROCK_PERIOD, LOOK_SECONDS)
  wait(period * (spot.properties.phase or 0))
  while true do
    local camera = run.camera
    local is_seen = spot.x > camera.left - ROCK_MARGIN and spot.x < camera.right + ROCK_MARGIN
    if is_seen and spot.y > camera.top and spot.y < camera.bottom + ROCK_MARGIN then
      run:start(function() rockfall(spot) end)
    end
    wait(period)
  end
end

---Its shrine keeps enemies off the ledge, and their shots do no harm there.
---@param ledge Spot
local function guard(ledge)
  run:on("player_hurt", function(event)
    if sections.holds(ledge, run.player.x) then event.amount = 0 end
  end)
  local middle, reach = ledge.x + ledge.width / 2, ledge.width / 2 + WARD_MARGIN
  local width = { shape = "line", x = middle, y = 0, angle = 90, length = ledge.height, radius = ledge.width / 2 }
  while true do
    for _, enemy in ipairs(run.player:enemies_in(width)) do
      local is_inside = math.abs(enemy.x - middle) < reach - 1
      if is_inside then enemy:move_to { x = middle + (enemy.x < middle and -reach or reach), y = enemy.y } end
    end
    wait()
  end
end

---@param camera table
local function forget_stragglers(camera)
  for _, enemy in ipairs(run:enemies()) do
    if enemy.rank ~= "boss" and enemy.x < camera.left - LEFT_BEHIND then enemy:remove() end
  end
end

---@param journey Journey
return function(journey)
  local list, ledge = encounters.read(journey.draws), sections.named "ledge"
  local reward = lessons.for_map(list, journey.earned)
  run:on("kill", function(event)
    run.player:gain_currency(COINS[event.enemy.rank] or 0)
    if event.enemy.rank ~= "boss" then reward(event.enemy) end
  end)
  lay_out_finds(journey)
  for _, spot in ipairs(run:spots "rockfall") do
    run:start(function() keep_rocks_falling(spot) end)
  end
  if ledge then run:start(function() guard(ledge) end) end

  local feet = run.player.y + HALF_HEIGHT
  while true do
    wait(LOOK_SECONDS)
    local camera = run.camera
    feet = run.player.grounded and run.player.y + HALF_HEIGHT or feet
    for _, encounter in ipairs(list) do
      if not journey.sprung[encounter.name] and encounters.is_due(encounter, feet, camera) then
        journey.sprung[encounter.name] = true
        encounters.spring(encounter)
      end
    end
    forget_stragglers(camera)
  end
end
