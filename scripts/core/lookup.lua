-- Finds what a person has named on the command line or in the console. A bare id is looked up in every pack, in load
-- order. What cannot be found raises a message for that person.

local suggest = require "core.suggest"
local tables = require "core.tables"
local time = require "core.time"

local lookup = {}

local LATEST_SECONDS = 100 * 3600
local OPPONENTS = { "dummies", "horde", "one", "crowd" }

---@param registry Registry
---@param kinds string[]
---@param name any
---@return Definition
function lookup.definition(registry, kinds, name)
  local scope, known, sort = registry:whole_scope(), {}, table.concat(kinds, " or ")
  if type(name) ~= "string" then error(("name the %s, in quotes"):format(sort), 0) end
  for _, kind in ipairs(kinds) do
    local definition = registry:get(kind, registry:find_id(kind, name, scope))
    if definition then return definition end
    tables.append(known, registry:known_names(kind, scope))
  end
  error(("there is no %s %s%s"):format(sort, name, suggest(name, known)), 0)
end

---@param definition Definition
---@param level any
---@param lowest integer
---@return integer
function lookup.level(definition, level, lowest)
  local highest, whole = definition.max_level or #definition.costs, math.tointeger(tonumber(level))
  if whole and whole >= lowest and whole <= highest then return whole end
  error(("%s has levels %d to %d, not %s"):format(definition.id, lowest, highest, level), 0)
end

---@param boss Definition
---@param phase any its id or its number; the first unless given
---@return string id
function lookup.phase(boss, phase)
  local ids = tables.map(boss.phases, function(each) return each.id end)
  local id = ids[tables.index_of(ids, phase) or tonumber(phase or 1)]
  return id or error(("%s has the phases %s, not %s"):format(boss.id, table.concat(ids, ", "), phase), 0)
end

---@param quest Definition
---@param step any its id or its number; the first unless given
---@return table step
function lookup.step(quest, step)
  local ids = tables.map(quest.steps, function(each) return each.id end)
  local found = quest.steps[tables.index_of(ids, step) or tonumber(step or 1)]
  return found or error(("%s has the steps %s, not %s"):format(quest.id, table.concat(ids, ", "), step), 0)
end

---@param stage Definition
---@param boss Definition
---@return table? entry of the timeline that brings it in
function lookup.arrival(stage, boss)
  return tables.find(stage.timeline, function(entry) return entry.boss == boss.id end)
end

---@param stage Definition
---@param place any a time or a bookmark
---@return number? seconds
---@return string? complaint
function lookup.time(stage, place)
  local bookmarks = {}
  for _, entry in ipairs(stage.timeline) do
    if place and entry.bookmark == place then return entry.at or entry.from end
    bookmarks[#bookmarks + 1] = entry.bookmark
  end
  local seconds, complaint = time.parse(place)
  if seconds and seconds <= LATEST_SECONDS then return seconds end
  local names = bookmarks[1] and ", or a bookmark: " .. table.concat(bookmarks, ", ") or ""
  return nil, (complaint or "must be within 100 hours") .. names
end

---@param registry Registry
---@param name any of a weapon or a boss
---@param detail any the weapon's level, or the boss's phase
---@param against any
---@return Training
function lookup.training(registry, name, detail, against)
  local definition = lookup.definition(registry, { "weapon", "boss" }, name)
  if definition.kind == "boss" then
    return { kind = "boss", id = definition.id, phase = lookup.phase(definition, detail) }
  end
  if against and not tables.index_of(OPPONENTS, against) then
    error("a weapon trains against one of " .. table.concat(OPPONENTS, ", "), 0)
  end
  local level = lookup.level(definition, detail or 1, 1)
  return { kind = "weapon", id = definition.id, level = level, against = against or "dummies" }
end

---Makes a setup one for training. A boss is met when the stage would bring it in, unless the setup has a time.
---@param setup Setup
---@param registry Registry
---@param training Training
function lookup.train_in(setup, registry, training)
  local stage, boss =
    registry:get("stage", setup.stage), registry:get("boss", training.kind == "boss" and training.id or nil)
  local arrival = stage and boss and lookup.arrival(stage, boss)
  setup.training, setup.at = training, setup.at or arrival and arrival.at or nil
end

return lookup
