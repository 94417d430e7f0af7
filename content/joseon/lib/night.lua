-- Makes a stage, for a night of 15 or of 30 minutes, out of a plan of who lives there. Both lengths have the same first
-- quarter of an hour but for the bosses; the long one goes on into the dawn's horde.

local night = {}

---@class NightPlan
---@field id string its short stage's
---@field name table<string, string>
---@field text table<string, string>
---@field order integer also its difficulty
---@field after? { id: string, text: Text } the stage whose clearing opens it
---@field map? string its id unless given
---@field ambient string
---@field early table<string, number> the horde by weight, in the first minutes
---@field late table<string, number>
---@field few table<string, number> those with scripts of their own, which come by the handful
---@field elite string
---@field bosses { [1]: string, [2]: string }
---@field toughness number multiplies the horde's and the bosses' health
---@field boss_health? { [1]: number, [2]: number } multiplies each boss's again
---@field loop? fun(minutes: integer)

local MINUTE = 60
local HEALTH = { [0] = 1, [2] = 1.3, [5] = 3.6, [7.5] = 9, [10] = 26, [12] = 50, [15] = 80, [20] = 120, [30] = 180 }
local DAMAGE = { [0] = 1, [1] = 1, [5] = 1.5, [10] = 1.8, [15] = 2, [30] = 2.4 }
local BOSS_HEALTH = { [15] = { 2.6, 5 }, [30] = { 5.6, 9 } }
local BREAKABLE_SHARE = 0.6
local CONTENTS = { "rice_cake", "rice_cake", "purse", "magnet", "gem", "gem" }

---Scatters jars and stone lanterns over the map.
function night.furnish()
  for _, spot in ipairs(run:spots "breakable") do
    if math.random() < BREAKABLE_SHARE then
      run:spawn { enemy = { jar = 2, stone_lantern = 1 }, x = spot.x, y = spot.y }
    end
  end
end

---For a breakable's `on_death`.
---@param broken Enemy
function night.spill(broken)
  local pickup = CONTENTS[math.random(#CONTENTS)]
  run:drop { pickup = pickup, x = broken.x, y = broken.y, value = pickup == "gem" and 5 or nil }
end

---@param pickup string
---@return fun() drop for a timeline's `run`: it puts one a few steps away
local function nearby(pickup)
  return function()
    local place = run.player:ahead(math.random() * 360, 60)
    run:drop { pickup = pickup, x = place.x, y = place.y }
  end
end

---@param by_minute table<number, number>
---@param factor number reached by the fifth minute
---@return table<number, number>
local function curve(by_minute, factor)
  local by_second = {}
  for minute, value in pairs(by_minute) do
    by_second[minute * MINUTE] = value * (1 + (factor - 1) * math.min(minute / 5, 1))
  end
  return by_second
end

---@param plan NightPlan
---@param minutes integer
---@return TimelineEntry[]
local function timeline_of(plan, minutes)
  local half, last = minutes * MINUTE / 2, minutes * MINUTE
  local health, own = BOSS_HEALTH[minutes], plan.boss_health or { 1, 1 }
  local entries = {
    { from = "0:03", to = "2:00", spawn = plan.early, per_second = { 1, 2 }, keep_alive = { 6, 18 } },
    { from = "2:00", to = "5:00", spawn = plan.early, per_second = { 2, 3 }, keep_alive = { 22, 80 } },
    { from = "5:00", to = "10:00", spawn = plan.late, per_second = { 3, 4 }, keep_alive = { 85, 105, 90, 130 } },
    { from = "10:00", to = "13:00", spawn = plan.late, per_second = 4, keep_alive = { 130, 200 } },
    { from = "13:00", to = "15:00", spawn = plan.late, keep_alive = { 200, 320 } },
    { from = "1:30", to = "10:00", spawn = plan.few, per_second = { 0.06, 0.25 } },
    { from = "10:00", spawn = plan.few, keep_alive = 6 },
    { from = last, spawn = plan.late, keep_alive = 110 }, -- few enough that the boss can be seen
    { at = half - 10, run = nearby "rice_cake" },
    { at = half, boss = plan.bosses[1], health_factor = health[1] * own[1] * plan.toughness, bookmark = "first_boss" },
    { at = last - 10, run = nearby "rice_cake" },
    {
      at = last,
      boss = plan.bosses[2],
      health_factor = health[2] * own[2] * plan.toughness,
      final = true,
      bookmark = "last_boss",
    },
  }
  if minutes == 30 then
    table.insert(entries, { from = "15:00", to = "26:00", spawn = plan.late, keep_alive = { 140, 220, 280, 340 } })
    table.insert(entries, { from = "26:00", to = "30:00", spawn = plan.late, keep_alive = 440, bookmark = "dawn" })
  end

  for minute = 3, minutes - 1, 3 do
    local formation = minute % 6 == 0 and "wall" or "ring"
    table.insert(entries, { at = minute * MINUTE, spawn = plan.elite, count = 2 + minute // 6 })
    table.insert(entries, { at = minute * MINUTE + 30, run = nearby "chest" })
    table.insert(
      entries,
      { at = (minute + 1) * MINUTE, spawn = plan.early, count = 12 + 2 * minute, formation = formation }
    )
  end
  return entries
end

---@param after? { id: string, text: Text }
---@return Unlock?
local function unlock_of(after)
  local id = after and "joseon:" .. after.id
  local function is_cleared(totals) return (totals.stages_won[id] or totals.stages_won[id .. "_long"]) ~= nil end
  return after and { text = after.text, when = is_cleared }
end

---@param plan NightPlan
---@param minutes 15|30
---@return StageDef
function night.stage(plan, minutes)
  local name = plan.name
  return {
    name = minutes == 15 and name or { en = name.en .. ", until dawn", ko = name.ko .. " (새벽까지)" },
    text = plan.text,
    order = plan.order + (minutes == 15 and 0 or 10),
    difficulty = plan.order,
    map = plan.map or plan.id,
    ambient = plan.ambient,
    music = plan.id,
    unlock = unlock_of(plan.after),
    enemy_health = curve(HEALTH, plan.toughness),
    enemy_damage = curve(DAMAGE, 1 + (plan.toughness - 1) / 2),
    setup = night.furnish,
    loop = plan.loop and function() plan.loop(minutes) end,
    timeline = timeline_of(plan, minutes),
  }
end

return night
