local gear = require "gear"
local tally = require "tally"

local STAGES = { "hanyang", "bamboo_forest", "ruined_temple", "underworld", "gyeongbokgung" }
local WINS_BEFORE_MOVING_ON = 3

---@param grade integer
---@param experience integer of every soul
---@return table data
local function outfit(grade, experience)
  local data = {}
  data.worn, data.souls =
    {}, { yi_sunsin = experience, gang_gamchan = experience, heo_jun = experience, sejong = experience }
  for _, slot in ipairs(gear.SLOTS) do
    data.worn[slot] = { slot = slot, grade = grade, trait = "keen" }
  end
  return data
end

---Wears the best of everything, melts the rest, and reforges the worst that is worn for as long as the iron lasts.
local function visit_the_smith()
  gear.unpack()
  while gear.bag()[1] do
    local item = gear.bag()[1]
    local use = item.grade > gear.worn()[item.slot].grade and gear.wear or gear.melt
    use(1)
  end
  repeat
    local worst
    for _, item in pairs(gear.worn()) do
      worst = (not worst or item.grade < worst.grade) and item or worst
    end
  until not (worst and gear.reforge(worst.slot))
end

---Short nights, in the first stage that has not been cleared a few times, and then in each by turns.
---@param totals Totals
---@return string
local function next_stage(totals)
  for _, stage in ipairs(STAGES) do
    if tally.wins_at(totals, stage) < WINS_BEFORE_MOVING_ON then return stage end
  end
  return STAGES[totals.runs % #STAGES + 1]
end

local SOULS = {}
for _, soul in ipairs { "yi_sunsin", "gang_gamchan", "heo_jun", "sejong" } do
  SOULS[soul] = { soul = soul }
end

return balance {
  cohorts = {
    novice_long = { bot = "novice", stage = "hanyang_long" },
    novice_cursed = { bot = "novice", data = { curses = { blood_moon = true, grudge = true, impermanence = true } } },
    expert = {
      bot = "expert",
      altar = 1,
      data = outfit(4, 4400),
      everywhere = true,
      stages = STAGES,
      variants = SOULS,
      tries = 6,
    },
  },

  career = {
    stage = next_stage,
    between = visit_the_smith,
    milestones = { ["a full legendary set"] = function() return gear.count_worn(gear.LEGENDARY) == #gear.SLOTS end },
  },

  targets = {
    { figure = "clear_rate", cohort = "expert", min = 0.01 },
    { figure = "character_spread", max = 0.15 },
    { figure = "weapon_spread", of_weapons = "innate", max = 0.2 },
    { figure = "best_set", max = 1.5 },
    { figure = "weapon_spread", of_weapons = "evolved", max = 0.3 },
    { figure = "weapon_spread", of_weapons = "plain", max = 0.3 },
    { figure = "boss_deaths", cohort = "novice", boss = "dokkaebi_chief", min = 0.2, max = 0.3 },
    { figure = "health_pace", cohort = "novice", from = "5:00", at = "13:00", min = 0.67, max = 1.5 },
    { figure = "play_per_clear", cohort = "novice_cursed", against = "novice", min = 1.5, max = 2 },
    { figure = "clear_rate", cohort = "novice", min = 0.62, max = 0.78 },
    { figure = "clear_rate", cohort = "novice_long", min = 0.32, max = 0.48 },
    { figure = "milestone_nights", milestone = "a full legendary set", min = 50, max = 80 },
    { figure = "altar_nights", min = 60, max = 70 },
    { figure = "longest_night", cohort = "idle", max = 7.5 * 60 },
  },
}
