-- The bonuses that the player has, from whatever gives them, and the stats that result.

local formula = require "rules.formula"
local state = require "rules.state"
local tables = require "core.tables"
local tasks = require "core.tasks"

local stats = {}

---@type { name: string, bonuses: table<string, Bonus>, times: integer }[]
local sources = {}
---@type BonusTotals
local totals = {}
---@type function[]
local listeners = {}
local is_stale = true

---@param owner Owner the bonuses last as long as it does
---@param bonuses table<string, Bonus>
---@param times integer
function stats.add_bonus(owner, bonuses, times)
  local source = { name = owner.name, bonuses = bonuses, times = times }
  table.insert(sources, source)
  is_stale = true
  tasks.on_finish(owner, function()
    tables.remove(sources, source)
    is_stale = true
  end)
end

---@param listener function
function stats.on_change(listener) table.insert(listeners, listener) end

function stats.mark_stale() is_stale = true end

---Works the totals out again if they have changed. Listeners run scripts, so this is called between tasks.
function stats.settle()
  if not is_stale then return end
  is_stale, totals = false, {}
  for _, source in ipairs(sources) do
    formula.add(totals, source.bonuses, source.times)
  end
  for _, listener in ipairs(listeners) do
    listener()
  end
end

---@param of "weapon"|"player"
---@param base_of fun(stat: Definition): number?
---@return table<string, number> values by id
function stats.sheet(of, base_of)
  local values = {}
  for _, stat in ipairs(state.registry:list "stat") do
    if stat.of == of then values[stat.id] = formula.value(stat, base_of(stat), totals) end
  end
  return values
end

---Reads a stat by the name that the running script would use for it.
---@param values table<string, number>
---@param name string
---@return number?
function stats.read(values, name)
  return values[name] or values[state.registry:find_id("stat", name, tasks.current_owner().scope) or ""]
end

---@param stat string
---@return { source: string, flat: number, percent: number, factor: number }[]
function stats.modifiers_of(stat)
  return tables.map(sources, function(source)
    local own = {}
    formula.add(own, source.bonuses, source.times)
    return own[stat] and tables.merged(own[stat], { source = source.name })
  end)
end

---@return BonusTotals
function stats.totals() return totals end

return stats
