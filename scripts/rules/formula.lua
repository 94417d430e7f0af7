-- The one formula for stats: (base + flat bonuses) x (1 + summed percentages) x multipliers, within the stat's limits.
-- It is free of the run, so that menus can show what a run would have.

local formula = {}

---@class Bonus
---@field flat? number
---@field percent? number as a fraction
---@field factor? number

---@alias BonusTotals table<string, { flat: number, percent: number, factor: number }>

local NONE = { flat = 0, percent = 0, factor = 1 }

---@param totals BonusTotals
---@param bonuses table<string, Bonus> by stat
---@param times integer
function formula.add(totals, bonuses, times)
  for stat, bonus in pairs(bonuses) do
    local total = totals[stat] or NONE
    local factor = total.factor
    for _ = 1, times do
      factor = factor * (bonus.factor or 1)
    end
    totals[stat] = {
      flat = total.flat + (bonus.flat or 0) * times,
      percent = total.percent + (bonus.percent or 0) * times,
      factor = factor,
    }
  end
end

---@param stat Definition
---@param base? number
---@param totals BonusTotals
---@return number
function formula.value(stat, base, totals)
  local total = totals[stat.id] or NONE
  local value = ((base or stat.default) + total.flat) * (1 + total.percent) * total.factor
  value = value == value and math.min(math.max(value, stat.min), stat.max) or stat.min
  return stat.format == "whole" and math.floor(value + 1e-9) or value
end

---A weapon's stat at a level, before any bonus.
---@param weapon Definition
---@param stat Definition
---@param level integer
---@return number
function formula.weapon_base(weapon, stat, level)
  local base = weapon.stats[stat.id] or stat.default
  for reached = 2, math.min(level, weapon.max_level) do
    base = base + (weapon.levels[reached][stat.id] or 0)
  end
  return base
end

return formula
