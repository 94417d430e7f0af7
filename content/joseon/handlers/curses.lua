-- What the curses that were chosen do to a night, and what they pay for it.

local curses = require "curses"
local feats = require "feats"
local wages = require "wages"

local GRUDGE_CHANCE, GRUDGE_GAP = 0.2, 0.1
local EYE_SECONDS = 90
local PENANCE_FACTOR = 3

local function raise_grudges()
  local next_at = 0
  run:on("kill", function(event)
    local slain = event.enemy --[[@as Enemy]]
    if run.time < next_at or slain.definition == "joseon:grudge" or math.random() >= GRUDGE_CHANCE then return end
    next_at = run.time + GRUDGE_GAP
    run:burst(slain, { sprite = "particles/summon", scale = 0.5 })
    wait(0.5)
    run:spawn { enemy = "grudge", x = slain.x, y = slain.y }
  end)
end

local function open_the_eye()
  run:darken { ambient = "#3A4466" }
  while true do
    wait(EYE_SECONDS - run.time % EYE_SECONDS)
    run:spawn { enemy = { red_dokkaebi = 1, white_fox = 1 } }
    wait(1)
  end
end

---Kills are gathered for half a second, so that a horde's worth shows as one number.
local function drink_blood()
  while true do
    local kills = run.kills
    wait(0.5)
    if run.kills > kills then run.player:heal(run.kills - kills) end
  end
end

return handler {
  order = 1,

  on_start = function(run)
    if run.training then return end
    local holds = curses.in_force()
    for _, curse in ipairs(curses.ALL) do
      if holds[curse.id] and curse.bonus then run.player:boost { bonus = curse.bonus } end
    end
    for _, combination in ipairs(curses.COMBINATIONS) do
      if holds[combination.id] then
        run:announce(combination.name)
        run:achieve(combination.id)
      end
    end

    if holds.grudge then raise_grudges() end
    if holds.ghost_eye then run:start(open_the_eye) end
    if holds.blood_night then run:start(drink_blood) end
    if holds.asura then run.player:boost { bonus = { spawn_rate = "x1.5", growth = "x2" } } end
  end,

  on_end = function(run, outcome)
    local share, count = curses.reward()
    local factor = (1 + share) * (outcome == "won" and curses.in_force().penance and PENANCE_FACTOR or 1)
    run.player:gain_currency((run.currency + wages(run.time, outcome)) * (factor - 1))
    if outcome == "won" and count > 0 then feats.note(count == #curses.ALL and "all_curses" or "cursed_wins") end
  end,
}
