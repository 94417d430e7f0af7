-- What the lab needs to know of the packs in order to plan its work, as plain data.

local Registry = require "core.registry"
local json = require "native.json"
local problems = require "core.problems"
local quests = require "tools.balance.quests"
local tables = require "core.tables"

---@class Survey
---@field game { id: string, character: string, stage: string, weapon_slots: integer }
---@field packs string[] ids and versions
---@field names table<string, string> by id
---@field characters { id: string, weapon: string }[]
---@field stages string[]
---@field bosses table<string, string[]> those that each stage brings, by its id
---@field weapons { id: string, max_level: integer, base?: string, is_innate?: boolean }[]
---@field passives { id: string, max_level: integer }[]
---@field quests table[]
---@field has_altar boolean
---@field cohorts table<string, table>
---@field targets table[]

local USUAL_COHORTS = {
  idle = { bot = "idle", altar = 0 },
  novice = { bot = "novice", altar = 0 },
  novice_half = { bot = "novice", altar = 0.5 },
  expert = { bot = "expert", altar = 0, everywhere = true },
}

---@param registry Registry
---@return table<string, string>
local function names_in(registry)
  local names = {}
  for _, kind in ipairs { "game", "character", "stage", "weapon", "enemy", "boss", "quest" } do
    for _, definition in ipairs(registry:list(kind)) do
      names[definition.id] = problems.clean(definition.name and definition.name.en or definition.id)
    end
  end
  return names
end

---@param registry Registry
---@return table<string, string[]>
local function bosses_in(registry)
  local bosses = {}
  for _, stage in ipairs(registry:list "stage") do
    bosses[stage.id] = json.array(tables.map(stage.timeline, function(entry) return entry.boss end))
  end
  return bosses
end

---@param definition Definition
---@return table
local function with_levels(definition)
  local recipe = definition.evolves_from
  return {
    id = definition.id,
    max_level = definition.max_level,
    base = recipe and recipe.weapon,
    is_innate = definition.innate,
  }
end

---@param library Library
---@return Survey
return function(library)
  local registry = library.registry
  local game = registry:get("game", library.game_id) --[[@as Definition]]
  local cohorts, targets = tables.merged(USUAL_COHORTS), json.array {}
  for _, plan in ipairs(registry:list "balance") do
    for name, cohort in pairs(plan.cohorts) do
      cohorts[name] = tables.merged(cohort, { pack = plan.scope[1] })
    end
    tables.append(
      targets,
      tables.map(plan.targets, function(target) return tables.merged(target, { of = plan.id }) end)
    )
  end

  local function listed(kind, transform) return json.array(tables.map(registry:list(kind), transform)) end
  return {
    game = { id = game.id, character = game.character, stage = game.stage, weapon_slots = game.weapon_slots },
    packs = tables.map(
      registry.bundle.packs,
      function(pack) return pack.id ~= Registry.BASE_PACK and pack.id .. " " .. pack.version or nil end
    ),
    names = names_in(registry),
    characters = listed("character", function(character) return { id = character.id, weapon = character.weapon } end),
    stages = listed("stage", function(stage) return not stage.peaceful and stage.id or nil end),
    bosses = bosses_in(registry),
    weapons = listed("weapon", with_levels),
    passives = listed("passive", with_levels),
    quests = quests.survey(registry, game),
    has_altar = registry:list("upgrade")[1] ~= nil,
    cohorts = cohorts,
    targets = targets,
  }
end
