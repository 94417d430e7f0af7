-- The underworld's five floors. Each has a warden, whose death opens the gate to the next; one who stays too long is
-- dragged down, and hurt by it. Each floor below the first has a danger of its own.

local night = require "night"

local floors = {}

local COUNT = 5
local WARDEN_LEAD, PATIENCE = 40, 30 -- seconds before and after a floor's share of the night is up
local WARDEN_HEALTH, DRAGGING_HARM = 3, 15
local GATE_REACH = 14

local NAMES = {
  { en = "First floor: the Road of the Dead", ko = "저승 1층: 황천길" },
  {
    en = "Second floor: the Samdo River. The water drags at you.",
    ko = "저승 2층: 삼도천. 물살이 발목을 잡는다.",
  },
  {
    en = "Third floor: the Mountain of Blades. Watch the ground.",
    ko = "저승 3층: 도산지옥. 발밑을 조심하라.",
  },
  {
    en = "Fourth floor: the Frozen Hell. Do not stand still.",
    ko = "저승 4층: 한빙지옥. 멈춰 서지 마라.",
  },
  { en = "Fifth floor: the Court of King Yeomra", ko = "저승 5층: 염라대왕의 법정" },
}

---@param place Point
---@param radius number
local function strike(place, radius)
  run:hazard { x = place.x, y = place.y, radius = radius, fill = "#FF0044E6", damage = 14, delay = 1, lifetime = 1.1 }
end

---Each is called every three seconds.
---@type table<integer, fun()>
local DANGERS = {
  [2] = function() run.player:boost { bonus = { move_speed = "-8%" }, seconds = 3 } end,
  [3] = function()
    for angle in fan(math.random() * 360, 3) do
      strike(run.player:ahead(angle, math.random(25, 70)), 14)
    end
  end,
  [4] = function() strike(run.player, 16) end,
}

---@param until_time number
---@return boolean has_entered by then
local function await_the_gate(until_time)
  local place = run:open_place(run.player.angle, 56)
  local gate = run:figure { sprite = "pickups/gate", x = place.x, y = place.y, light = 60 }
  run:announce { en = "The gate to the next floor is open.", ko = "다음 층으로 가는 문이 열렸다." }
  while run.time < until_time and run.player:distance_to(place) > GATE_REACH do
    run:light { x = place.x, y = place.y, radius = 30, color = "#2CE8F5", refuge = true, seconds = 0.2 }
    wait(0.2)
  end
  gate:remove()
  return run.time < until_time
end

---A warden that was alive when the run was suspended is met afresh.
---@param until_time number
local function fight_the_warden(until_time)
  local warden = run:spawn({ enemy = "horse_guard", health_factor = WARDEN_HEALTH })[1]
  run:announce { en = "The warden of the gate is coming.", ko = "문을 지키는 나찰이 다가온다." }
  while warden and warden.alive and run.time < until_time do
    wait(0.25)
  end
end

---@param floor integer
local function descend_to(floor)
  run.data.floor = floor
  run:change_map("underworld_" .. floor)
  run:flash "#181425"
  run:sound "gate"
  run:announce(NAMES[floor])
  night.furnish()
end

---For the stage's `loop`. It never returns.
---@param minutes integer
function floors.descend(minutes)
  local share = minutes * 60 / COUNT
  local due = math.min((run.time - PATIENCE) // share + 1, COUNT) // 1 | 0
  if due > (run.data.floor or 1) then descend_to(due) end
  run.data.floor = run.data.floor or 1

  run:start(function()
    while true do
      publish("floor", run.data.floor)
      if DANGERS[run.data.floor] then DANGERS[run.data.floor]() end
      wait(3)
    end
  end)

  while run.data.floor < COUNT do
    local ends = run.data.floor * share
    while run.time < ends - WARDEN_LEAD do
      wait(0.5)
    end
    fight_the_warden(ends + PATIENCE)
    local has_entered = run.time < ends + PATIENCE and await_the_gate(ends + PATIENCE)
    descend_to(run.data.floor + 1)
    if has_entered then
      run.player:open_chest()
    else
      run.player:hurt(DRAGGING_HARM)
    end
  end
  wait(math.huge)
end

return floors
