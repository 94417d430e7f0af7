-- Resonance fills with time, kills and captured spirits. When it is full, the player's key lets the soul's burst go.

local feats = require "feats"

local resonance = { FULL = 100 }

local PER_SECOND, PER_KILL, KILLS_AT_MOST = 1, 0.1, 10 -- the last, a second
local TRAINING_SECONDS = 8 -- from one burst to the next, where nothing dies to fill it
local PER_PLAYER_LEVEL = 0.1
local STEP = 0.25

---@param amount number
function resonance.gain(amount)
  local before = run.data.resonance or 0
  run.data.resonance = math.min(before + amount * run.player.resonance, resonance.FULL)
  if before < resonance.FULL and run.data.resonance == resonance.FULL then run:sound "resonance_ready" end
  publish("resonance", run.data.resonance / resonance.FULL)
end

---@return boolean
local function is_called() return run:is_held "resonate" or get_setting "resonate_by_itself" end

local function fill_and_await_the_call()
  while (run.data.resonance or 0) < resonance.FULL do
    local kills = run.kills
    wait(STEP)
    local from_kills = PER_KILL * math.min(run.kills - kills, KILLS_AT_MOST * STEP)
    resonance.gain(run.training and resonance.FULL * STEP / TRAINING_SECONDS or PER_SECOND * STEP + from_kills)
  end
  resonance.gain(0)
  run:prompt("resonate", true)
  while not is_called() do
    wait()
  end
  run:prompt("resonate", false)
end

---Makes a soul's weapon, of twenty levels. A burst grows with the player's level too, or the night would outgrow it.
---@param id string
---@param fields table the weapon's own, with `burst` in the place of `fire`
---@return WeaponDef
function resonance.weapon(id, fields)
  local burst = fields.burst
  fields.burst, fields.innate, fields.icon, fields.levels = nil, true, "souls/" .. id .. "_portrait", {}
  for level = 2, 20 do
    fields.levels[level] = { damage = fields.stats.damage / 20 }
  end

  ---@param w Weapon
  function fields.fire(w)
    while true do
      fill_and_await_the_call()
      run.data.resonance, run.data.bursts = 0, (run.data.bursts or 0) + 1
      resonance.gain(0)
      feats.note "bursts"
      run:flash "#2CE8F5"
      run:figure { sprite = "souls/" .. id, x = w.x, y = w.y - 20, light = 70, seconds = 1.2 }
      run:start(function() burst(w, w.damage * (1 + PER_PLAYER_LEVEL * (run.player.level - 1))) end)
    end
  end
  return fields
end

return resonance
