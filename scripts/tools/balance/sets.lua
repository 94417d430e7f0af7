-- Chooses which sets of weapons are worth playing. There are too many to play them all, so they are ranked by the sum
-- of what their weapons did alone.

local random = require "native.random"
local statistics = require "tools.balance.statistics"
local tables = require "core.tables"

---@class ChosenSet
---@field rank "strongest"|"median"
---@field evolutions integer
---@field weapons Entrant[]
---@field worth number

local sets = {}

local SAMPLES, KEPT = 1001, 3

---@param weapons Entrant[]
---@return Entrant[][] families each a weapon, then its evolutions; a set holds one of a family at most
local function families_of(weapons)
  local plain = tables.filter(weapons, function(weapon) return not weapon.base end)
  return tables.map(plain, function(base)
    return tables.joined({ base }, tables.filter(weapons, function(weapon) return weapon.base == base.id end))
  end)
end

---@param weapons Entrant[]
---@return fun(set: table, weapon: Entrant): table with gives a set that has one weapon more
local function adder(weapons)
  local one = math.max(statistics.mean(statistics.column(weapons, "one")) or 0, 1)
  local crowd = math.max(statistics.mean(statistics.column(weapons, "crowd")) or 0, 1)
  return function(set, weapon)
    return {
      weapons = tables.joined(set.weapons, { weapon }),
      evolutions = set.evolutions + (weapon.base and 1 or 0),
      worth = set.worth + weapon.one / one + weapon.crowd / crowd,
    }
  end
end

local EMPTY = { weapons = {}, evolutions = 0, worth = 0 }

---@param list table[]
local function sort_by_worth(list)
  table.sort(list, function(a, b) return a.worth > b.worth end)
end

---Goes through the families in turn, and keeps the best few of each size and number of evolutions.
---@param families Entrant[][]
---@param size integer
---@param with function
---@return table[]
local function strongest(families, size, with)
  local kept = { EMPTY }
  for _, family in ipairs(families) do
    local grown, counts = tables.joined(kept), {}
    for _, set in ipairs(kept) do
      tables.append(
        grown,
        tables.map(family, function(weapon) return #set.weapons < size and with(set, weapon) or nil end)
      )
    end
    sort_by_worth(grown)
    kept = tables.filter(grown, function(set)
      local shape = #set.weapons .. " " .. set.evolutions
      counts[shape] = (counts[shape] or 0) + 1
      return counts[shape] <= KEPT
    end)
  end
  return tables.filter(kept, function(set) return #set.weapons == size end)
end

---@param families Entrant[][]
---@param size integer
---@param evolutions integer no more than there are families with one
---@param with function
---@return table[] sets from the middle of a random sample
local function middling(families, size, evolutions, with)
  local stream, sample = random.stream(1, "sets"), {}
  for index = 1, SAMPLES do
    local left, set = tables.joined(families), EMPTY
    for place = 1, size do
      local is_evolved = place <= evolutions
      local able = tables.filter(left, function(family) return family[2] or not is_evolved end)
      local family = able[random.draw(stream, #able)]
      tables.remove(left, family)
      set = with(set, family[is_evolved and 1 + random.draw(stream, #family - 1) or 1])
    end
    sample[index] = set
  end
  sort_by_worth(sample)
  local middle, step = (SAMPLES + 1) // 2, SAMPLES // 20
  return { sample[middle], sample[middle - step], sample[middle + step] }
end

---@param weapons Entrant[] each at its top level
---@param slots integer
---@return ChosenSet[] sets the three strongest and three median ones, for each number of evolutions
function sets.choose(weapons, slots)
  local families, with = families_of(weapons), adder(weapons)
  local size = math.min(slots, #families)
  local best, chosen = strongest(families, size, with), {}
  for evolutions = 0, size > 0 and size or -1 do
    local top = tables.filter(best, function(set) return set.evolutions == evolutions end)
    for rank, list in pairs { strongest = top, median = top[1] and middling(families, size, evolutions, with) } do
      tables.append(chosen, tables.map(list, function(set) return tables.merged(set, { rank = rank }) end))
    end
  end
  return chosen
end

return sets
