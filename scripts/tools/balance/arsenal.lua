-- Measures damage on the training ground: of each weapon at each level, of full sets, and of each character.

local json = require "native.json"
local sets = require "tools.balance.sets"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"

---Something whose damage a second is measured against one target and against a crowd.
---@class Entrant
---@field give table[] weapons first
---@field character string
---@field one number
---@field crowd number
---@field strength number the mean of the two, each as a share of its peers' usual figure
---@field [string] any

local arsenal = {}

local OPPONENTS = { "one", "crowd" }
local MANY_LEVELS = 12
local column = statistics.column

---@class Lab
---@field survey Survey
---@field pool Pool
---@field seeds integer[]

---@param lab Lab
---@param entrants Entrant[]
---@param label string
local function measure(lab, entrants, label)
  local jobs, jobs_of = {}, {}
  for index, entrant in ipairs(entrants) do
    local trial = { kind = "trial", give = entrant.give, character = entrant.character, stage = lab.survey.game.stage }
    jobs_of[index] = {}
    for _, against in ipairs(OPPONENTS) do
      local function job_for(seed) return tables.merged(trial, { seed = seed, against = against }) end
      jobs_of[index][against] = tables.map(lab.seeds, job_for)
      tables.append(jobs, jobs_of[index][against])
    end
  end

  lab.pool:run(jobs, label)
  for index, entrant in ipairs(entrants) do
    entrant.give = nil
    for against, own in pairs(jobs_of[index]) do
      entrant[against] = statistics.mean(column(column(own, "answer"), "per_second"))
    end
  end
end

---@param entrants Entrant[]
---@param peers? Entrant[] those whose mean counts as 1; the entrants themselves unless given
local function compare(entrants, peers)
  for _, entrant in ipairs(entrants) do
    entrant.strength = statistics.mean(tables.map(OPPONENTS, function(against)
      local usual = statistics.mean(column(peers or entrants, against))
      return usual > 0 and entrant[against] / usual or 1
    end)) --[[@as number]]
  end
end

---@param entrants Entrant[]
---@param field string
---@return Entrant[][] classes of those that agree in it
local function classes_by(entrants, field)
  local by_value = {}
  for _, entrant in ipairs(entrants) do
    by_value[entrant[field]] = tables.append(by_value[entrant[field]] or {}, { entrant })
  end
  return tables.map(tables.keys(by_value), function(value) return by_value[value] end)
end

---@param weapon { max_level: integer }
---@return integer[] levels all of them or, of very many, the first, the top and every fifth
local function levels_of(weapon)
  local levels = {}
  for level = 1, weapon.max_level do
    local is_measured = weapon.max_level <= MANY_LEVELS or level == 1 or level % 5 == 0 or level == weapon.max_level
    levels[#levels + 1] = is_measured and level or nil
  end
  return levels
end

---@param lab Lab
---@return Entrant[]
local function measure_weapons(lab)
  local entrants = json.array {}
  for _, weapon in ipairs(lab.survey.weapons) do
    local sort = weapon.is_innate and "innate" or weapon.base and "evolved" or "plain"
    for _, level in ipairs(levels_of(weapon)) do
      table.insert(entrants, {
        id = weapon.id,
        level = level,
        class = (sort == "plain" and "" or sort .. ", ") .. "level " .. level,
        sort = sort,
        is_top = level == weapon.max_level,
        base = weapon.base,
        character = lab.survey.game.character,
        give = { { kind = "weapon", id = weapon.id, level = level } },
      })
    end
  end
  measure(lab, entrants, "weapons")
  tables.map(classes_by(entrants, "class"), function(class) compare(class) end)
  return entrants
end

---@param survey Survey
---@param weapons Entrant[]
---@return table[] gifts these weapons, and every passive at its middle level
local function full_build(survey, weapons)
  local function weapon_gift(weapon) return { kind = "weapon", id = weapon.id, level = weapon.level } end
  local function passive_gift(passive)
    return { kind = "passive", id = passive.id, level = (passive.max_level + 1) // 2 }
  end
  return tables.joined(tables.map(weapons, weapon_gift), tables.map(survey.passives, passive_gift))
end

---@param lab Lab
---@param chosen ChosenSet[]
---@return Entrant[]
local function measure_sets(lab, chosen)
  local entrants = tables.map(chosen, function(set)
    local entrant = { rank = set.rank, evolutions = set.evolutions, weapons = column(set.weapons, "id") }
    return tables.merged(entrant, { character = lab.survey.game.character, give = full_build(lab.survey, set.weapons) })
  end)
  measure(lab, entrants, "sets")
  for _, class in ipairs(classes_by(entrants, "evolutions")) do
    compare(class, tables.filter(class, function(entrant) return entrant.rank == "median" end))
  end
  return json.array(entrants)
end

---@param lab Lab
---@param weapons Entrant[]
---@param common_set? ChosenSet
---@return Entrant[]
local function measure_characters(lab, weapons, common_set)
  local entrants = json.array {}
  for _, character in ipairs(lab.survey.characters) do
    local top = tables.find(weapons, function(weapon) return weapon.id == character.weapon and weapon.is_top end)
    local builds = {
      ["own weapon, first level"] = { { kind = "weapon", id = character.weapon, level = 1 } },
      ["own weapon, top level"] = { { kind = "weapon", id = character.weapon, level = assert(top).level } },
      ["the same full set"] = common_set and full_build(lab.survey, common_set.weapons),
    }
    for build, give in pairs(builds) do
      table.insert(entrants, { character = character.id, build = build, give = give })
    end
  end
  measure(lab, entrants, "heroes")
  tables.map(classes_by(entrants, "build"), function(class) compare(class) end)
  return entrants
end

---@param lab Lab
---@return { weapons: Entrant[], sets: Entrant[], characters: Entrant[] }
function arsenal.measure(lab)
  local weapons = measure_weapons(lab)
  local at_top = tables.filter(weapons, function(weapon) return weapon.is_top and weapon.sort ~= "innate" end)
  local chosen = sets.choose(at_top, lab.survey.game.weapon_slots)
  local common_set = tables.find(chosen, function(set) return set.rank == "median" end)
  return {
    weapons = weapons,
    sets = measure_sets(lab, chosen),
    characters = measure_characters(lab, weapons, common_set),
  }
end

return arsenal
