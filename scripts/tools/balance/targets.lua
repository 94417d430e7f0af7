-- Checks the targets that packs declare against what was measured.

local errors = require "core.errors"
local json = require "native.json"
local nights = require "tools.balance.nights"
local problems = require "core.problems"
local statistics = require "tools.balance.statistics"
local suggest = require "core.suggest"
local tables = require "core.tables"
local time = require "core.time"

local targets = {}

---@alias Reading { value?: number, where?: string, rate?: Rate }

---@param share number
---@return string
local function percent(share) return ("%.0f%%"):format(100 * share) end

---@param value number
---@return string
local function plain(value) return ("%.3g"):format(value) end

---@param read fun(group: Group, target: table): number|Rate|nil
---@return fun(measured: table, target: table): Reading[]
local function of_groups(read)
  return function(measured, target)
    local groups = tables.filter(measured.groups, function(group) return group.cohort == target.cohort end)
    return tables.map(groups, function(group)
      local found, names = read(group, target), measured.names
      local rate = type(found) == "table" and found or nil
      local where = groups[2] and names[group.character] .. ", " .. names[group.stage]
      where = where and group.variant and where .. ", " .. group.variant or where
      return { value = rate and rate.share or found, rate = rate, where = where }
    end)
  end
end

---@param part string
---@param read fun(entrant: Entrant, names: table<string, string>): number, string
---@return fun(measured: table, target: table): Reading[]
local function of_entrants(part, read)
  return function(measured, target)
    return tables.map(measured[part] or {}, function(entrant)
      if (target.of_weapons or entrant.sort) ~= entrant.sort then return nil end
      local value, where = read(entrant, measured.names)
      return { value = value, where = where }
    end)
  end
end

---@param group Group
---@param target table
---@return table
local function boss_of(group, target) return group.bosses[target.boss] or {} end

---@param ratio number
---@return string
local function times(ratio) return ("%.2fx"):format(ratio) end

---@param read fun(career: table, target: table): integer|false|nil
---@return fun(measured: table, target: table): Reading[]
local function of_careers(read)
  return function(measured, target)
    local median = statistics.median(
      tables.map(measured.careers or {}, function(career) return read(career, target) or math.huge end)
    )
    return { median and { value = median < math.huge and median or nil } }
  end
end

---@param group Group
---@param seconds number
---@return number? pace an ordinary enemy's health for each point of damage a second, at the first sample from then
local function pace_at(group, seconds)
  local point = tables.find(group.course, function(each) return each.seconds >= seconds end) or {}
  return point.enemy_health and (point.damage_per_second or 0) > 0 and point.enemy_health / point.damage_per_second
    or nil
end

---@type table<string, { label: string, show: (fun(value: number): string), read: function }>
local FIGURES = {
  survival = {
    label = "{cohort}: alive at {at}",
    show = percent,
    read = of_groups(function(group, target) return nights.survival(group.nights, target.at) end),
  },
  clear_rate = {
    label = "{cohort}: clears",
    show = percent,
    read = of_groups(function(group) return group.cleared end),
  },
  longest_night = {
    label = "{cohort}: longest night",
    show = time.format,
    read = of_groups(function(group) return group.longest_night end),
  },
  first_level = {
    label = "{cohort}: latest first level-up",
    show = time.format,
    read = of_groups(function(group) return group.first_level end),
  },
  build_share = {
    label = "{cohort}: share of a full build in a cleared night",
    show = percent,
    read = of_groups(function(group) return group.build_share end),
  },
  boss_deaths = {
    label = "{cohort}: die fighting {boss}",
    show = percent,
    read = of_groups(function(group, target) return boss_of(group, target).deaths end),
  },
  boss_seconds = {
    label = "{cohort}: time to kill {boss}",
    show = time.format,
    read = of_groups(function(group, target) return boss_of(group, target).seconds end),
  },
  weapon_spread = {
    label = "{of_weapons}weapons: furthest from their level's mean",
    show = percent,
    read = of_entrants(
      "weapons",
      function(weapon, names) return math.abs(weapon.strength - 1), names[weapon.id] .. ", " .. weapon.class end
    ),
  },
  character_spread = {
    label = "characters: furthest from their mean",
    show = percent,
    read = of_entrants(
      "characters",
      function(hero, names) return math.abs(hero.strength - 1), names[hero.character] .. ", " .. hero.build end
    ),
  },
  best_set = {
    label = "sets: the strongest against the median",
    show = times,
    read = of_entrants("sets", function(set) return set.strength, set.evolutions .. " evolved" end),
  },
  altar_nights = {
    label = "novice: nights to fill the altar",
    show = plain,
    read = of_careers(function(career) return career.is_full and #career.spent end),
  },
  milestone_nights = {
    label = "novice: nights to {milestone}",
    show = plain,
    read = of_careers(function(career, target) return career.milestones[target.milestone] end),
  },
  play_per_clear = {
    label = "{cohort}: play for each clear, against {against}",
    show = times,
    read = function(measured, target)
      local own = tables.find(measured.groups, function(group) return group.cohort == target.cohort end)
      local usual = tables.find(measured.groups, function(group) return group.cohort == target.against end)
      local ratio = own
        and usual
        and own.play_per_clear
        and usual.play_per_clear
        and own.play_per_clear / usual.play_per_clear
      return { own and usual and { value = ratio } }
    end,
  },
  health_pace = {
    label = "{cohort}: growth of enemy health against growth of damage, {from} to {at}",
    show = times,
    read = of_groups(function(group, target)
      local first, last = pace_at(group, target.from), pace_at(group, target.at)
      return first and last and last / first
    end),
  },
}

---@param target table
---@param reading Reading
---@return number margin how far inside the target it is; negative outside, and least when there is no value
local function margin_of(target, reading)
  if not reading.value then return -math.huge end
  return math.min(reading.value - (target.min or -math.huge), (target.max or math.huge) - reading.value)
end

---@param target table
---@param show fun(value: number): string
---@return string
local function wanted_of(target, show)
  if target.min and target.max then return show(target.min) .. " to " .. show(target.max) end
  return target.min and show(target.min) .. " or more" or show(target.max) .. " or less"
end

---@param reading Reading
---@param show fun(value: number): string
---@return string
local function found_of(reading, show)
  local rate, notes = reading.rate, {}
  notes[1] = rate and ("%d of %d; %s to %s"):format(rate.count, rate.total, show(rate.low), show(rate.high))
  notes[#notes + 1] = reading.where
  local found = reading.value and show(reading.value) or "never happened"
  return notes[1] and ("%s (%s)"):format(found, table.concat(notes, "; ")) or found
end

---Of several readings, the one nearest to missing stands for all.
---@param target table
---@param measured table
---@return table
local function judge(target, measured)
  local figure = FIGURES[target.figure]
  local readings = figure.read(measured, target)
  table.sort(readings, function(a, b) return margin_of(target, a) < margin_of(target, b) end)
  local worst = readings[1]

  local words = tables.merged(target, { boss = measured.names[target.boss] })
  words.of_weapons = target.of_weapons and target.of_weapons .. " " or ""
  words.at, words.from = target.at and time.format(target.at), target.from and time.format(target.from)
  return tables.merged(target, {
    label = figure.label:gsub("{([%a_]+)}", words),
    wanted = wanted_of(target, figure.show),
    found = worst and found_of(worst, figure.show) or "",
    value = worst and worst.value,
    verdict = not worst and "not measured" or margin_of(target, worst) >= 0 and "met" or "missed",
  })
end

---@param target table
---@return string
function targets.file_of(target) return target.of:gsub(":", "/balance/") .. ".lua" end

---Reports those that name a cohort which there is not.
---@param survey Survey
function targets.check_cohorts(survey)
  for _, target in ipairs(survey.targets) do
    local unknown = tables.find({ target.cohort, target.against }, function(name) return not survey.cohorts[name] end)
    if unknown then
      local message = "there is no cohort " .. unknown .. suggest(unknown, tables.keys(survey.cohorts))
      errors.add("balance", problems.new(targets.file_of(target), 0, message))
    end
  end
end

---A target for a boss leaves out the stages that lack it, unless all do.
---@param survey Survey
---@param target table
---@param measured table
---@return table measured
local function concerning(survey, target, measured)
  local groups = tables.filter(
    measured.groups,
    function(group)
      return group.cohort == target.cohort and tables.index_of(survey.bosses[group.stage] or {}, target.boss) ~= nil
    end
  )
  return groups[1] and tables.merged(measured, { groups = groups }) or measured
end

---@param survey Survey
---@param measured table
---@return table[] targets each with its `label`, `wanted`, `found`, `value` and `verdict`
function targets.judge(survey, measured)
  local function judged(target) return judge(target, concerning(survey, target, measured)) end
  return json.array(tables.map(survey.targets, judged))
end

return targets
