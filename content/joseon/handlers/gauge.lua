-- The yin-yang gauge, from -100 to 100. Running and yang weapons' kills raise it; standing and yin weapons' kills lower
-- it. At either end the fight changes for a while, and then it is back in the middle.

local curses = require "curses"
local feats = require "feats"

local STEP = 0.1
local RUNNING, STANDING = 1.5, -12 -- a second
local PER_KILL, KILLS_AT_MOST = 0.5, 2.5 -- the second, a second
local EXTREME_SECONDS = 10
local YANG_HARM = 1.3
local CHILL_RADIUS = 70

local EXTREMES = {
  yang = {
    banner = { en = "Utter yang! Strike hard, and do not be struck.", ko = "극양! 세게 치되, 맞지 마라." },
    gift = { damage = "+40%", move_speed = "+15%" },
  },
  yin = {
    banner = {
      en = "Utter yin. The yokai slow, and wounds close.",
      ko = "극음. 요괴가 느려지고 상처가 아문다.",
    },
    gift = { regeneration = 2, spirit_chance = "x3" },
    cost = { damage = "-15%" },
  },
}
local REVERSED = { en = "The balance is lost, and it turns on you.", ko = "균형이 무너져 되레 몸을 친다." }

local function chill()
  for _, enemy in ipairs(run.player:enemies_in { radius = CHILL_RADIUS }) do
    if enemy.rank ~= "boss" then enemy:afflict { id = "yin_chilled", seconds = 0.8 } end
  end
end

---It is taken up where it was after a reload or a suspended run.
---@param gauge table
local function endure(gauge)
  local extreme, is_reversed = EXTREMES[gauge.extreme], curses.in_force().reversal
  if extreme.cost then run.player:boost { bonus = extreme.cost, seconds = gauge.left } end
  if not is_reversed then run.player:boost { bonus = extreme.gift, seconds = gauge.left } end

  while gauge.left > 0 do
    if gauge.extreme == "yin" and not is_reversed then chill() end
    publish("gauge", gauge)
    local seconds = math.min(gauge.left, 0.5)
    wait(seconds)
    gauge.left = gauge.left - seconds
  end
  gauge.value, gauge.extreme, gauge.from_kills = 0, nil, 0
end

---@param gauge table
local function tip_over(gauge)
  gauge.extreme, gauge.left = gauge.value > 0 and "yang" or "yin", EXTREME_SECONDS * run.player.extreme_time
  run:announce(curses.in_force().reversal and REVERSED or EXTREMES[gauge.extreme].banner)
  run:sound(gauge.extreme)
  run:shake(2)
  feats.note(gauge.extreme)
  run.data.has_been = run.data.has_been or {}
  run.data.has_been[gauge.extreme] = true
  if run.data.has_been.yin and run.data.has_been.yang then run:achieve "balance" end
end

---@param gauge table
local function drift(gauge)
  local player = run.player
  local before = { x = player.x, y = player.y }
  wait(STEP)
  local from_kills = math.max(math.min(gauge.from_kills / STEP, KILLS_AT_MOST), -KILLS_AT_MOST)
  local rate = (player:distance_to(before) > 0.5 and RUNNING or STANDING) + from_kills
  gauge.from_kills = math.max(math.min(gauge.from_kills - from_kills * STEP, KILLS_AT_MOST), -KILLS_AT_MOST)
  gauge.value = math.max(math.min(gauge.value + rate * STEP * player.gauge_speed, 100), -100)
  publish("gauge", gauge)
end

return handler {
  on_start = function(run)
    run.data.gauge = run.data.gauge or { value = 0, from_kills = 0 }
    local gauge = run.data.gauge
    while not run.training do
      if gauge.extreme then endure(gauge) end
      drift(gauge)
      if math.abs(gauge.value) == 100 then tip_over(gauge) end
    end
  end,

  on_kill = function(event)
    local gauge = run.data.gauge
    if event.weapon then gauge.from_kills = gauge.from_kills + PER_KILL * event.weapon.polarity end
  end,

  on_player_hurt = function(event)
    if run.data.gauge.extreme == "yang" then event.amount = event.amount * YANG_HARM end
  end,
}
