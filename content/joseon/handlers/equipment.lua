-- What is worn gives its bonuses, and elites and bosses drop more.

local gear = require "gear"
local gear_pickup = require "gear_pickup"

local ELITE_CHANCE, CHEST_CHANCE = 0.1, 0.2
local PILLAR_SECONDS = 8
local MORE_LEGENDARY = { underworld = 0.01, gyeongbokgung = 0.02 }

---@param place Point
local function drop_gear(place)
  local grade = gear.roll_grade(MORE_LEGENDARY[run.stage:match ":(%l+)"] or 0)
  local spot = run:is_open(place) and place or run.player
  run:drop { pickup = "gear_" .. grade, x = spot.x, y = spot.y }
  run:figure {
    sprite = "pickups/pillar",
    x = spot.x,
    y = spot.y - 18,
    tint = gear.COLORS[grade],
    seconds = PILLAR_SECONDS,
  }
  run.data.lying = run.data.lying or {}
  table.insert(run.data.lying, grade)
end

return handler {
  on_start = function(run)
    for _, item in pairs(run.training and {} or gear.worn()) do
      for _, effect in ipairs(gear.effects_of(item)) do
        run.player:boost { bonus = { [effect.stat] = ("+%s%%"):format(effect.percent) } }
      end
    end
  end,

  on_kill = function(event)
    local slain = event.enemy --[[@as Enemy]]
    local rank = slain.rank
    if rank == "normal" or run.training then return end
    if rank == "boss" or math.random() < ELITE_CHANCE * run.player.luck then drop_gear(slain) end
    if rank == "elite" and math.random() < CHEST_CHANCE * run.player.luck then
      run:drop { pickup = "chest", x = slain.x, y = slain.y }
    end
  end,

  -- A victor gathers up what is still lying about, which is how the last boss's piece comes home.
  on_end = function(run, outcome)
    for _, grade in ipairs(outcome == "won" and run.data.lying or {}) do
      gear_pickup.take(grade)
    end
  end,
}
