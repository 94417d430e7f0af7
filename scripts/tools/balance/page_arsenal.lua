-- The page's sections about damage. Each function takes what was measured of one version.

local charts = require "tools.balance.charts"
local html = require "tools.balance.html"
local tables = require "core.tables"

local sections = {}

local DAMAGE_HEADINGS = { "One target", "A crowd", "Strength" }

---@param entrant Entrant
---@return string[]
local function damage_cells(entrant)
  return { ("%.0f"):format(entrant.one), ("%.0f"):format(entrant.crowd), ("%.2f"):format(entrant.strength) }
end

---@param measured table
---@param field string
---@return Series[]
local function by_level(measured, field)
  local plain = tables.filter(measured.weapons, function(weapon) return not weapon.base end)
  return tables.map(plain, function(top)
    if not top.is_top then return nil end
    local points = tables.map(
      plain,
      function(weapon) return weapon.id == top.id and { weapon.level, weapon[field] } or nil end
    )
    return { name = measured.names[top.id], points = points }
  end)
end

---@param measured table
---@return table
function sections.weapons(measured)
  local level, damage = { label = "level" }, { label = "damage a second" }
  local rows = tables.map(
    measured.weapons,
    function(weapon)
      return weapon.is_top and tables.joined({ measured.names[weapon.id], weapon.class }, damage_cells(weapon)) or nil
    end
  )
  return {
    charts.lines("Against one target", level, damage, by_level(measured, "one")),
    charts.lines("Against a crowd", level, damage, by_level(measured, "crowd")),
    charts.lines("Strength: 1 is the level's mean", level, { label = "strength" }, by_level(measured, "strength")),
    html.table(tables.joined({ "Weapon", "At its top" }, DAMAGE_HEADINGS), rows),
  }
end

---@param measured table
---@return table
function sections.sets(measured)
  local sorted, is_shown = tables.joined(measured.sets), {}
  table.sort(sorted, function(a, b) return a.strength > b.strength end)
  ---@type table[]
  local rows = tables.map(sorted, function(set)
    if is_shown[set.evolutions] then return nil end
    is_shown[set.evolutions] = true
    local names = tables.map(set.weapons, function(id) return measured.names[id] end)
    return tables.joined({ set.evolutions, table.concat(names, ", ") }, damage_cells(set))
  end)
  table.sort(rows, function(a, b) return a[1] < b[1] end)
  return { html.table(tables.joined({ "Evolved", "The strongest set; the median set is 1" }, DAMAGE_HEADINGS), rows) }
end

---@param measured table
---@return table
function sections.characters(measured)
  local rows = tables.map(
    measured.characters,
    function(hero) return tables.joined({ hero.build, measured.names[hero.character] }, damage_cells(hero)) end
  )
  table.sort(rows, function(a, b) return a[1] < b[1] end)
  return { html.table(tables.joined({ "With", "Character" }, DAMAGE_HEADINGS), rows) }
end

return sections
