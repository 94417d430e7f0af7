-- Experience. The opening and the middle of a stage are each worth so many levels, shared among the enemies of their
-- encounters. So cards come at the same pace however a map is edited, and calling up more enemies earns nothing more.

local sections = require "sections"

local lessons = { LEVEL = 100 }

local OPENING_LEVELS, MIDDLE_LEVELS = 1.4, 2.7
local ONE_ROUTE = 0.85 -- about the share of a middle's enemies that a player meets
local ELITE_HEADS = 5

---@param list Encounter[]
---@param earned table<string, number> by section, so far
---@return fun(enemy: Enemy) reward
function lessons.for_map(list, earned)
  local opening, heads = sections.named "opening", { opening = 0, middle = 0 }
  local function section_at(x) return sections.holds(opening, x) and "opening" or "middle" end
  for _, encounter in ipairs(list) do
    local section = section_at(encounter.place.x)
    heads[section] = heads[section] + #encounter.enemies
  end
  heads.middle = heads.middle * ONE_ROUTE
  local worth = { opening = OPENING_LEVELS * lessons.LEVEL, middle = MIDDLE_LEVELS * lessons.LEVEL }

  return function(enemy)
    local section = section_at(enemy.x)
    local share = (enemy.rank == "elite" and ELITE_HEADS or 1) / math.max(heads[section], 1)
    local value = math.min(worth[section] * share, worth[section] - (earned[section] or 0))
    if value <= 0 then return end
    earned[section] = (earned[section] or 0) + value
    run:drop { pickup = "bead", x = enemy.x, y = enemy.y, value = value }
  end
end

return lessons
