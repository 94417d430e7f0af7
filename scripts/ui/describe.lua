-- Stats and bonuses in words. What a card says is made from the numbers, so the two cannot disagree.

local app = require "ui.app"
local tables = require "core.tables"
local text = require "ui.text"

local describe = {}

---@param value number
---@param is_signed? boolean
---@return string digits with at most two decimals
local function digits(value, is_signed) return ((is_signed and "%+.2f" or "%.2f"):format(value):gsub("%.?0+$", "")) end

---@param stat Definition
---@param value number
---@param is_signed? boolean
---@return string
function describe.value(stat, value, is_signed)
  if stat.format == "percent" then return digits(value * 100, is_signed) .. "%" end
  if stat.format == "seconds" then return text.of("unit.seconds", { value = digits(value, is_signed) }) end
  return digits(value, is_signed)
end

---@param stat Definition
---@param bonus Bonus
---@param times integer
---@return string
function describe.bonus_value(stat, bonus, times)
  local parts = {}
  if (bonus.flat or 0) ~= 0 then table.insert(parts, describe.value(stat, bonus.flat * times, true)) end
  if (bonus.percent or 0) ~= 0 then table.insert(parts, digits(bonus.percent * times * 100, true) .. "%") end
  if (bonus.factor or 1) ~= 1 then table.insert(parts, "×" .. digits(bonus.factor ^ times)) end
  return table.concat(parts, " ")
end

---@param bonuses table<string, Bonus>
---@param times integer
---@return string[] lines in the stats' order
function describe.bonuses(bonuses, times)
  return tables.map(
    app.registry():list "stat",
    function(stat)
      return bonuses[stat.id] and text.pick(stat.name) .. " " .. describe.bonus_value(stat, bonuses[stat.id], times)
    end
  )
end

---What a weapon gains between two levels.
---@param weapon Definition
---@param from integer
---@param to integer
---@return string[] lines
function describe.levels(weapon, from, to)
  local gains = {}
  for level = math.max(from, 1) + 1, to do
    for id, amount in pairs(weapon.levels[level] or {}) do
      gains[id] = { flat = (gains[id] and gains[id].flat or 0) + amount }
    end
  end
  return describe.bonuses(gains, 1)
end

---The evolutions that the player has made before, and in which a weapon or passive has a part.
---@param definition Definition
---@return Definition[]
function describe.known_recipes(definition)
  return tables.filter(
    app.registry():list "weapon",
    function(weapon)
      return weapon.evolves_from
        and weapon.evolves_from[definition.kind] == definition.id
        and app.progress.profile.recipes[weapon.id]
    end
  )
end

return describe
