-- Plans the cohorts' nights, and sums them up.

local json = require "native.json"
local plays = require "tools.balance.plays"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"

---One cohort's nights with one character on one stage.
---@class Group
---@field cohort string
---@field bot string
---@field altar number
---@field character string
---@field stage string
---@field variant? string
---@field nights table[] jobs at first, and their answers once summed up
---@field [string] any

local nights = {}

local column = statistics.column

---@param survey Survey
---@param cohort table
---@return table[] players one for each of its stages, characters and variants
local function players_of(survey, cohort)
  local stages = cohort.stages or cohort.everywhere and survey.stages or { cohort.stage or survey.game.stage }
  local characters = cohort.everywhere and column(survey.characters, "id")
    or { cohort.character or survey.game.character }
  local players = {}
  for _, stage in ipairs(stages) do
    for _, character in ipairs(characters) do
      for variant, data in pairs(cohort.variants or { [""] = {} }) do
        local who = { bot = cohort.bot, altar = cohort.altar, character = character, stage = stage }
        who.variant = variant ~= "" and variant or nil
        who.saved = (cohort.data or cohort.variants) and { [cohort.pack] = tables.merged(cohort.data, data) }
        table.insert(players, who)
      end
    end
  end
  return players
end

---@param survey Survey
---@param names string[] of cohorts
---@param request BalanceRequest
---@return Group[]
function nights.plan(survey, names, request)
  local groups = json.array {}
  for _, name in ipairs(names) do
    local tries = survey.cohorts[name].tries
    local night = { kind = tries and "nights_until_won" or "night", longest = request.longest, tries = tries }
    for _, who in ipairs(players_of(survey, survey.cohorts[name])) do
      local seeds = tries and { request.seeds[1] } or request.seeds
      local jobs = tables.map(seeds, function(seed) return tables.merged(who, night, { seed = seed }) end)
      who.saved = nil
      table.insert(groups, tables.merged(who, { cohort = name, nights = jobs }))
    end
  end
  return groups
end

---A night that was won, or cut short, counts as lived through.
---@param played table[]
---@param seconds number
---@return Rate?
function nights.survival(played, seconds)
  return statistics.rate(played, function(night) return night.outcome ~= "died" or night.seconds >= seconds end)
end

---@param played table[]
---@return table[] points the medians of those still playing, at each sample
local function course_of(played)
  local points = json.array {}
  for index = 1, math.maxinteger do
    local going = tables.filter(played, function(night) return night.samples[index] end)
    if not going[1] then break end
    local samples = tables.map(going, function(night) return night.samples[index] end)
    local damages = tables.map(going, function(night)
      local before = night.samples[index - 1]
      return before and (night.samples[index].damage - before.damage) / plays.SAMPLE_SECONDS
    end)
    points[index] = {
      seconds = (index - 1) * plays.SAMPLE_SECONDS,
      playing = #going,
      level = statistics.median(column(samples, "level")),
      health = statistics.mean(column(samples, "health")),
      enemy_health = statistics.median(column(samples, "enemy_health")),
      damage_per_second = statistics.median(damages),
    }
  end
  return points
end

---@param played table[]
---@return table<string, { deaths: Rate, seconds?: number, shortest?: number, longest?: number }> by id
local function bosses_of(played)
  local fights = {}
  for _, night in ipairs(played) do
    for _, fight in ipairs(night.fights) do
      local is_fatal = not fight.ended and night.outcome == "died"
      local noted = { is_fatal = is_fatal, seconds = fight.ended and fight.ended - fight.began }
      fights[fight.id] = tables.append(fights[fight.id] or {}, { noted })
    end
  end

  local bosses = {}
  for id, met in pairs(fights) do
    local lengths = column(met, "seconds")
    bosses[id] = {
      deaths = statistics.rate(met, function(fight) return fight.is_fatal end),
      seconds = statistics.median(lengths),
      shortest = statistics.quantile(lengths, 0),
      longest = statistics.most(lengths),
    }
  end
  return bosses
end

---@param night table
---@return boolean
local function is_won(night) return night.outcome == "won" end

---Its jobs must have been answered.
---@param group Group
function nights.sum_up(group)
  local played = {}
  for _, job in ipairs(group.nights) do
    tables.append(played, job.answer.nights or { job.answer })
  end
  group.nights, group.course, group.bosses = played, course_of(played), bosses_of(played)
  group.cleared = statistics.rate(played, is_won)
  group.longest_night = statistics.most(column(played, "seconds"))
  group.median_night = statistics.median(column(played, "seconds"))
  group.first_level = statistics.most(tables.map(played, function(night) return night.first_level or night.seconds end))
  group.build_share = statistics.median(column(tables.filter(played, is_won), "build_share"))
  group.play_per_clear = group.cleared.count > 0
      and #played * statistics.mean(column(played, "seconds")) / group.cleared.count
    or nil
  group.income = statistics.mean(column(played, "income"))

  group.killers = {}
  for _, id in ipairs(column(played, "killed_by")) do
    group.killers[id] = (group.killers[id] or 0) + 1
  end
  for _, night in ipairs(played) do
    night.samples, night.fights = nil, json.array(night.fights)
  end
end

return nights
